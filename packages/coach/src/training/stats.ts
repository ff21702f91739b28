import { deck, type PracticeDay, players, practice } from '@blunderdeck/db';
import { SCALE_WORDS, type Stats } from '@blunderdeck/present';
import {
  addDays,
  currentStreak,
  type Day,
  forecast,
  forecastNeeds,
  planNeeds,
  playerToday,
} from '@blunderdeck/trainer';
import type { Actor } from '../actor.ts';
import { PROGRESS_SCALE } from '../cards/summary.ts';
import type { Coach } from '../coach.ts';
import { diagnosisOf, recentPlays } from '../progress/weaknesses.ts';
import { candidatesFor, tallyOn } from './record.ts';

const RETENTION_DAYS = 30;
const DAYS_AHEAD = 7;
const CALENDAR_WEEKS = 26;

/** From a Monday. */
function calendarDays(today: Day): Day[] {
  const length = 7 * (CALENDAR_WEEKS - 1) + (new Date(today).getUTCDay() || 7);
  return Array.from({ length }, (_, index) => addDays(today, index + 1 - length));
}

function retentionIn(days: PracticeDay[]): number | undefined {
  const reviewed = days.reduce((sum, day) => sum + day.graded - day.introduced, 0);
  return reviewed > 0 ? days.reduce((sum, day) => sum + day.recalled, 0) / reviewed : undefined;
}

export async function statsOf(coach: Coach, { playerId }: Actor): Promise<Stats> {
  const { db } = coach;
  const now = coach.now();
  const player = await players.enter(db, playerId, now);
  const today = playerToday(player, now);
  const played = await recentPlays(db, playerId);
  const days = await practice.daysSince(db, playerId, addDays(today, -7 * CALENDAR_WEEKS));
  const graded = new Map(days.map(({ day, graded }) => [day, graded]));
  const retentionSince = addDays(today, 1 - RETENTION_DAYS);
  const comingUp = await candidatesFor(db, playerId, forecastNeeds(today, player.dailyCap, DAYS_AHEAD));
  return {
    scaleTitle: SCALE_WORDS[PROGRESS_SCALE].title,
    games: played.flatMap(({ play, summary: { accuracy, acpl } }) =>
      accuracy === undefined || acpl === undefined
        ? []
        : [{ playId: play.id, playedAt: play.playedAt.toISOString(), accuracy, acpl }],
    ),
    retention: retentionIn(days.filter(({ day }) => day >= retentionSince)),
    streak: currentStreak(player, now),
    bestStreak: player.bestStreak,
    cards: await deck.countInPlay(db, playerId, planNeeds(today)),
    dueSoon: forecast(comingUp, today, player.dailyCap, await tallyOn(db, playerId, today), DAYS_AHEAD),
    mastered: await deck.countMastered(db, playerId),
    calendar: calendarDays(today).map((day) => ({ day, count: graded.get(day) ?? 0 })),
    diagnosis: await diagnosisOf(db, playerId, played),
  };
}
