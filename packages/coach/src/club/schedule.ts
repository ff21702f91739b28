import { club, type Db, type Server, servers } from '@blunderdeck/db';
import { addDays, DAY_MS, type Day, hourOn, localDay } from '@blunderdeck/trainer';
import type { Coach } from '../coach.ts';
import { queueClubPost, queueForServer } from '../deliveries/outbox.ts';
import { type Audience, placeOf } from './audience.ts';
import { choosePuzzle } from './choice.ts';

/** A change of time zone can turn a server's date back by this many days. */
const MOST_DAYS_BACK = 2;
/** Only a clock that ran ahead sets a time later than this. */
const HORIZON_MS = (MOST_DAYS_BACK + 3) * DAY_MS;

/** Goes by the last few puzzles alone, so that one dated by a wrong clock silences no day. */
async function hasHadPuzzle(db: Db, serverId: string, day: Day): Promise<boolean> {
  const latest = await club.latest(db, serverId, MOST_DAYS_BACK + 1);
  return latest.some((each) => each.day >= day && each.day <= addDays(day, MOST_DAYS_BACK));
}

/** The server's hour, on the first day that has had no puzzle. None without a channel. */
export async function nextPuzzleAt(db: Db, server: Server, now: Date): Promise<Date | null> {
  const { id, puzzleChannelId, puzzleHour, timeZone } = server;
  if (!puzzleChannelId) return null;
  let day = localDay(now, timeZone);
  while (hourOn(day, puzzleHour, timeZone) <= now || (await hasHadPuzzle(db, id, day))) day = addDays(day, 1);
  return hourOn(day, puzzleHour, timeZone);
}

export async function endPuzzle(coach: Coach, id: number, state: 'closed' | 'withdrawn'): Promise<void> {
  await coach.database.transaction(async (tx) => {
    const row = await club.lock(tx, id);
    if (!row || row.state === state || row.state === 'withdrawn') return;
    await club.update(tx, id, { state });
    await queueClubPost(tx, row);
  });
}

/** Shows the solutions that are due, and asks for the day's puzzles. A day that was missed is not made up for. */
export async function queueClubPuzzles(coach: Coach): Promise<void> {
  const now = coach.now();
  const horizon = new Date(+now + HORIZON_MS);
  for (const { id, isGone } of await club.toEnd(coach.db, now, horizon))
    await endPuzzle(coach, id, isGone ? 'withdrawn' : 'closed');
  for (const { id: serverId, nextPuzzleAt: due } of await club.dueServers(coach.db, now, horizon)) {
    await coach.database.transaction(async (tx) => {
      const server = await servers.lock(tx, serverId);
      if (!server || Number(server.nextPuzzleAt) !== Number(due)) return;
      const day = localDay(now, server.timeZone);
      if (hourOn(day, server.puzzleHour, server.timeZone) <= now)
        await queueForServer(tx, { kind: 'club-choice', serverId, day });
      await servers.update(tx, serverId, { nextPuzzleAt: await nextPuzzleAt(tx, server, now) });
    });
  }
}

/** For a delivery: sets the day's puzzle for this channel and has it posted, if there is one to be had. */
export async function setClubPuzzle(
  coach: Coach,
  { serverId, channelId, day }: { serverId: string; channelId: string; day: Day },
  audience: Audience,
): Promise<void> {
  const choice = await choosePuzzle(coach, serverId, audience);
  if (!choice) return;
  await coach.database.transaction(async (tx) => {
    const server = await servers.lock(tx, serverId);
    if (server?.puzzleChannelId !== channelId || localDay(coach.now(), server.timeZone) !== day) return;
    if (await hasHadPuzzle(tx, serverId, day)) return;
    const closesAt = hourOn(addDays(day, 1), server.puzzleHour, server.timeZone);
    await queueClubPost(tx, await club.add(tx, { ...choice, serverId, channelId, day, closesAt }));
  });
}

/** For reviews that were deleted on the chat platform itself, alone or with their channel. */
export async function withdrawPuzzlesFrom(
  coach: Coach,
  serverId: string,
  place: 'messageId' | 'channelId',
  ids: string[],
): Promise<void> {
  for (const { id, itemId } of await club.openIn(coach.db, serverId)) {
    const game = itemId === null ? undefined : await club.postedGame(coach.db, itemId);
    if (!game || ids.includes(placeOf(game)[place])) await endPuzzle(coach, id, 'withdrawn');
  }
}
