import { addDays, type Day, localDay, weekStart } from './days.ts';
import { DAILY_CAP } from './plan.ts';

const SHOWING_UP = 7;
const FINISHING = 3;

export const POINTS_RULE: string = `Each day earns ${SHOWING_UP} points for your first try at a due puzzle and ${FINISHING} more for trying ${DAILY_CAP.min} (or all that are due), right or wrong.`;

/** One due card earns as much as fifty, so more blunders, easier cards or an engine gain nothing. */
export function pointsForDay(gradedToday: number, leftInPlan: number): number {
  if (gradedToday === 0) return 0;
  return SHOWING_UP + (gradedToday >= DAILY_CAP.min || leftInPlan === 0 ? FINISHING : 0);
}

export type Period = 'week' | 'month' | 'all';

/** From `from` up to, but not including, `to`. */
export interface DayRange {
  from: Day;
  to: Day;
}

export function periodRange(period: Period, today: Day): DayRange {
  if (period === 'week') return { from: weekStart(today), to: addDays(weekStart(today), 7) };
  if (period === 'all') return { from: '2000-01-01', to: '9000-01-01' };
  const from = `${today.slice(0, 8)}01`;
  return { from, to: `${addDays(from, 31).slice(0, 8)}01` };
}

/** The Monday of the latest week that is over in every time zone. */
export function lastFinishedWeek(now: Date): Day {
  return addDays(weekStart(localDay(now, 'UTC-12')), -7);
}
