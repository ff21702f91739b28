import { players, sites } from '@blunderdeck/db';
import { DAY_MS, endOfDay, HOUR_MS, localDay } from '@blunderdeck/trainer';
import { z } from 'zod';
import type { Coach } from '../coach.ts';

/** Longer than any restart or upgrade. */
const SHORTEST_DOWNTIME_MS = HOUR_MS;
/** A day is owed only if this much of it is left once players can train again. */
const TIME_TO_PRACTISE_MS = 12 * HOUR_MS;
/** How long the program may have been stopped while its clock was being mended. */
const MENDING_MS = 7 * DAY_MS;

/** In milliseconds. */
const uptimeSchema = z.object({
  /** When players could last reach the program. */
  at: z.number(),
  /** The length of the latest gap of over a day, which may have been no downtime but a clock that jumped. */
  gap: z.number().optional(),
  /** The time that the clock showed before it fell back for no known reason. */
  fellFrom: z.number().optional(),
});
type Uptime = z.infer<typeof uptimeSchema>;
type Clocked = Pick<Coach, 'db' | 'now'>;

/** `returned` from a jump ahead, to about where it was. One that falls in any other way may itself be wrong. */
export type ClockState = 'steady' | 'returned' | 'behind';

async function uptimeOf({ db, now }: Clocked): Promise<Uptime> {
  const stored = await sites.findFact(db, 'uptime');
  return stored ? uptimeSchema.parse(JSON.parse(stored)) : { at: +now() };
}

function stateAt({ at, gap, fellFrom = 0 }: Uptime, now: number): ClockState {
  const fall = at - now;
  if (fall < DAY_MS) return fellFrom > now ? 'behind' : 'steady';
  return gap !== undefined && fall > gap - MENDING_MS && fall < gap + DAY_MS ? 'returned' : 'behind';
}

function lastUpBefore({ at, fellFrom = 0 }: Uptime, now: number): number {
  return fellFrom <= now ? Math.max(at, fellFrom) : at;
}

export async function clockState(coach: Coach): Promise<ClockState> {
  return stateAt(await uptimeOf(coach), +coach.now());
}

/** Notes that players can reach the program. */
export async function recordUptime(coach: Clocked): Promise<void> {
  const [known, at] = [await uptimeOf(coach), +coach.now()];
  const state = stateAt(known, at);
  const gap = at - lastUpBefore(known, at);
  const uptime: Uptime = { at };
  if (state === 'behind') uptime.fellFrom = Math.max(known.at, known.fellFrom ?? 0);
  if (state !== 'returned') uptime.gap = gap > DAY_MS ? gap : known.gap;
  await sites.saveFact(coach.db, 'uptime', JSON.stringify(uptime));
}

/** No streak ends on a day when the program was away. */
export async function excuseDowntime(coach: Coach): Promise<void> {
  const now = +coach.now();
  const since = lastUpBefore(await uptimeOf(coach), now);
  if (now - since < SHORTEST_DOWNTIME_MS) return;
  const until = new Date(now + TIME_TO_PRACTISE_MS);
  await players.postponeStreaks(coach.db, new Date(since), until, (zone) =>
    endOfDay(localDay(until, zone), zone),
  );
}
