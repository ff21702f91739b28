import { DateTime } from 'luxon';

/** A calendar date, as `2027-01-31`. Days compare as text. */
export type Day = string;

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;
const FURTHEST_AHEAD_MS = 14 * HOUR_MS;

export function localDay(moment: Date, timeZone: string): Day {
  return DateTime.fromJSDate(moment, { zone: timeZone }).toFormat('yyyy-MM-dd');
}

export function addDays(day: Day, count: number): Day {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

export function latestDay(day: Day, ...others: (Day | null)[]): Day {
  return others.reduce<Day>((latest, other) => (other !== null && other > latest ? other : latest), day);
}

/** An hour that the clocks skip becomes the one after it. */
export function hourOn(day: Day, hour: number, timeZone: string): Date {
  return DateTime.fromISO(`${day}T${String(hour).padStart(2, '0')}`, { zone: timeZone }).toJSDate();
}

export function weekStart(day: Day): Day {
  return addDays(day, 1 - DateTime.fromISO(day, { zone: 'utc' }).weekday);
}

export interface Calendar {
  timeZone: string;
  lastPracticeDay: Day | null;
  lastDailyDay: Day | null;
}

/** The date in the zone that is furthest ahead. */
export function latestDayAnywhere(now: Date): Day {
  return new Date(+now + FURTHEST_AHEAD_MS).toISOString().slice(0, 10);
}

/**
 * Never runs backwards, so that a move westwards cannot give anyone the same day twice.
 * A day that has not begun anywhere was written by a wrong clock, and counts for nothing.
 */
export function playerToday({ timeZone, lastPracticeDay, lastDailyDay }: Calendar, now: Date): Day {
  const real = [lastPracticeDay, lastDailyDay].filter((day) => day !== null && day <= latestDayAnywhere(now));
  return latestDay(localDay(now, timeZone), ...real);
}

export function endOfDay(day: Day, timeZone: string): Date {
  return hourOn(addDays(day, 1), 0, timeZone);
}
