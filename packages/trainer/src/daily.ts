import { addDays, type Calendar, hourOn, playerToday } from './days.ts';

export const UNANSWERED_DAILIES_LIMIT = 7;

/** When the next daily puzzle is due: the player's hour, on the first day that has had none. */
export function nextDailyAt(player: Calendar & { dailyHour: number }, now: Date): Date {
  const today = playerToday(player, now);
  return hourOn(player.lastDailyDay === today ? addDays(today, 1) : today, player.dailyHour, player.timeZone);
}
