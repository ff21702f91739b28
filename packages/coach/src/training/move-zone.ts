import { type Db, type Player, practice } from '@blunderdeck/db';
import { localDay, playerToday } from '@blunderdeck/trainer';
import { changePlayer, rebuildMemory, refreshStreak } from './record.ts';

/**
 * An evening in the Americas is already tomorrow in UTC, where every player starts. Practice dated after the
 * new zone's today moves back to it, unless that day is taken, so that the next evening counts as a new day.
 */
export async function moveZone(tx: Db, player: Player, timeZone: string, now: Date): Promise<void> {
  await changePlayer(tx, player, { timeZone });
  const today = localDay(now, timeZone);
  const [first, ...later] = await practice.daysSince(tx, player.id, today);
  const dailyIsAhead = playerToday({ ...player, lastPracticeDay: null }, now) > today;
  if (first && first.day > today && later.length === 0 && !dailyIsAhead) {
    for (const cardId of await practice.dateBack(tx, player.id, today)) await rebuildMemory(tx, cardId);
    await changePlayer(tx, player, { lastPracticeDay: today });
  }
  await refreshStreak(tx, player, now);
}
