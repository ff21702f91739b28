import { addDays, type Calendar, type Day, hourOn, latestDay, playerToday } from './days.ts';

export interface Streak {
  streak: number;
  /** The end of the first day on which something is due and not yet practised; none if nothing ever is. */
  streakEndsAt: Date | null;
}

export function currentStreak({ streak, streakEndsAt }: Streak, now: Date): number {
  return streakEndsAt !== null && streakEndsAt <= now ? 0 : streak;
}

export function streakAfterPractice(player: Streak & Calendar, now: Date): number {
  return currentStreak(player, now) + (player.lastPracticeDay === playerToday(player, now) ? 0 : 1);
}

/**
 * Days with nothing due are passed over, and so is a day that a move eastwards cut short.
 * Worked out again whenever the player's cards or zone change.
 */
export function streakDeadline(calendar: Calendar, firstDueDay: Day | null, now: Date): Date | null {
  if (firstDueDay === null) return null;
  const afterPractice = calendar.lastPracticeDay && addDays(calendar.lastPracticeDay, 1);
  const owedDay = latestDay(playerToday(calendar, now), firstDueDay, afterPractice);
  return hourOn(addDays(owedDay, 1), 0, calendar.timeZone);
}
