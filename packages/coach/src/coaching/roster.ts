import { coaching } from '@blunderdeck/db';
import { COACHING_LIMITS, type Roster, type RosterEntry, type StudentForm } from '@blunderdeck/present';
import { addDays, DAY_MS, type Day, daysBetween, localDay } from '@blunderdeck/trainer';
import type { Actor } from '../actor.ts';
import type { Coach } from '../coach.ts';

const WEEK_DAYS = 7;
const LATEST_GAMES = 3;

function entryOf(row: coaching.RosterRow, today: Day, now: Date): RosterEntry {
  const week = row.days.filter(([day, graded]) => graded > 0 && daysBetween(day, today) < WEEK_DAYS);
  const idleDays = row.lastPracticeDay ? Math.max(0, daysBetween(row.lastPracticeDay, today)) : undefined;
  // One who has never practised gets a week to begin.
  const quietDays = idleDays ?? (+now - +row.since) / DAY_MS;
  return {
    ...(row.games.length > 0 && (row.form as StudentForm | null)),
    id: row.id,
    name: row.studentName,
    week: { days: week.length, puzzles: week.reduce((sum, [, graded]) => sum + graded, 0) },
    idleDays,
    hasStopped: quietDays >= WEEK_DAYS,
    games: row.games.map(([playId, result, accuracy]) => ({
      playId,
      result: result ?? undefined,
      accuracy: accuracy ?? undefined,
    })),
  };
}

/** All of the coach's students, or the one with that id. */
export async function rosterEntries(coach: Coach, coachId: string, id?: number): Promise<RosterEntry[]> {
  const now = coach.now();
  // A day more, for the zones that are behind.
  const since = addDays(localDay(now, 'UTC'), -WEEK_DAYS - 1);
  const rows = await coaching.roster(coach.db, coachId, { since, games: LATEST_GAMES, id });
  return [...Map.groupBy(rows, ({ timeZone }) => timeZone)].flatMap(([timeZone, inZone]) => {
    const today = localDay(now, timeZone);
    return inZone.map((row) => entryOf(row, today, now));
  });
}

/** Those who have stopped come first, the latest to stop ahead, being the likeliest to return. Then by name. */
function inOrder(a: RosterEntry, b: RosterEntry): number {
  const idle = ({ hasStopped, idleDays = Number.MAX_SAFE_INTEGER }: RosterEntry): number =>
    hasStopped ? idleDays : 0;
  const byName = a.name.localeCompare(b.name, 'en') || a.id - b.id;
  return Number(b.hasStopped) - Number(a.hasStopped) || idle(a) - idle(b) || byName;
}

export async function rosterOf(
  coach: Coach,
  { playerId }: Actor,
  wantedPage = 0,
  size: number = COACHING_LIMITS.students,
): Promise<Roster> {
  const all = (await rosterEntries(coach, playerId)).sort(inOrder);
  const pages = Math.max(1, Math.ceil(all.length / size));
  const page = Math.min(wantedPage, pages - 1);
  return {
    entries: all.slice(page * size, (page + 1) * size),
    students: all.length,
    stopped: all.filter(({ hasStopped }) => hasStopped).length,
    page,
    pages,
  };
}
