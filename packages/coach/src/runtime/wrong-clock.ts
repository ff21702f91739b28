import { type Db, future, type Player, players, practice } from '@blunderdeck/db';
import { DAY_MS, lastFinishedWeek, latestDayAnywhere, playerToday } from '@blunderdeck/trainer';
import type { Coach } from '../coach.ts';
import { reschedule } from '../training/daily.ts';
import { changePlayer, rebuildMemory, refreshStreak } from '../training/record.ts';
import { clockState } from './uptime.ts';

/** No daily message or poll is rightly due later than this, even after a move across the date line. */
const HORIZON_MS = 4 * DAY_MS;

async function forEachPlayer(
  coach: Coach,
  ids: string[],
  change: (tx: Db, player: Player) => Promise<void>,
): Promise<void> {
  for (const id of ids) {
    await coach.database.transaction(async (tx) => {
      const player = await players.lock(tx, id);
      if (player) await change(tx, player);
    });
  }
}

async function dateBack(tx: Db, player: Player, now: Date): Promise<void> {
  const today = playerToday(player, now);
  await future.dateBack(tx, player.id, today, now);
  for (const cardId of await practice.dateBack(tx, player.id, today)) await rebuildMemory(tx, cardId);
  const { lastPracticeDay, lastActiveAt, streakEndsAt } = player;
  await changePlayer(tx, player, {
    lastPracticeDay: lastPracticeDay && lastPracticeDay > today ? today : lastPracticeDay,
    lastActiveAt: lastActiveAt > now ? now : lastActiveAt,
    streakEndsAt: streakEndsAt && streakEndsAt > now ? null : streakEndsAt,
  });
  await refreshStreak(tx, player, now);
}

/**
 * Undoes what a clock that ran ahead has written. Timers are reset on sight. A player's history is dated back
 * only when the clock was seen to jump and return, since otherwise it may be the present that is wrong.
 */
export async function recoverFromWrongClock(coach: Coach): Promise<void> {
  const now = coach.now();
  const horizon = new Date(+now + HORIZON_MS);
  const state = await clockState(coach);
  if (state === 'returned') {
    const affected = await players.datedAfter(coach.db, horizon, latestDayAnywhere(now));
    await forEachPlayer(coach, affected, (tx, player) => dateBack(tx, player, now));
  }
  // Otherwise old weeks would be announced again once the clock is right.
  if (state !== 'behind') await future.resetWinners(coach.db, lastFinishedWeek(now));
  await future.resetTimers(coach.db, now, horizon);
  await forEachPlayer(coach, await players.withDailyAfter(coach.db, horizon), (tx, player) =>
    reschedule(tx, player, {}, now),
  );
}
