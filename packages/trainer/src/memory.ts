import { DefaultScheduler, Rating } from 'ts-fsrs';
import { addDays, type Day, daysBetween, latestDay } from './days.ts';

export type Grade = 'again' | 'hard' | 'good' | 'easy';

/** `repeated` is the same error made again in a real game. */
export type Outcome = 'right' | 'hinted' | 'wrong' | 'revealed' | 'repeated';

export interface LogEntry {
  day: Day;
  outcome: Outcome;
  /** Only the first try at a due card has one. */
  grade: Grade | null;
}

export interface Memory {
  stability: number;
  difficulty: number;
  lapses: number;
  lastReviewDay: Day;
  dueDay: Day;
}

const LAPSES_TO_SET_ASIDE = 5;
const RATINGS = { again: Rating.Again, hard: Rating.Hard, good: Rating.Good, easy: Rating.Easy } as const;

// No minute-long learning steps: players come once a day. A retention of 85% in place of the usual 90%
// leaves more of a small daily cap for new cards.
const scheduler = await DefaultScheduler({
  version: 'FSRS-6',
  desiredRetention: 0.85,
  enableShortTerm: false,
  learningSteps: [],
  relearningSteps: [],
  enableFuzz: false,
});

/**
 * From all of a day's tries at a card, so that one shown the answer in a drill does not pass it a minute later.
 * FSRS counts Hard as a pass, so every failure is Again.
 */
export function gradeFor(outcomes: readonly Outcome[]): Grade {
  if (outcomes.includes('wrong') || outcomes.includes('revealed')) return 'again';
  return outcomes.includes('hinted') ? 'hard' : 'good';
}

/** A card's memory, from its log in order; none until it has been graded. */
export function replayLog(log: readonly LogEntry[]): Memory | undefined {
  if (!log[0]) return undefined;
  let card = scheduler.newCard({ now: new Date(log[0].day) });
  let memory: Memory | undefined;
  for (const { day, outcome, grade } of log) {
    if (grade) {
      card = scheduler.review({ card, grade: RATINGS[grade], now: new Date(day) }).card;
      const { stability, difficulty, lapses, scheduledDays } = card;
      memory = { stability, difficulty, lapses, lastReviewDay: day, dueDay: addDays(day, scheduledDays) };
    } else if (outcome === 'repeated' && memory && day < memory.dueDay) {
      memory.dueDay = latestDay(day, addDays(memory.lastReviewDay, 1));
    }
  }
  return memory;
}

/** The chance, from 0 to 1, that the player still remembers. */
export function recallChance(memory: Memory, today: Day): number {
  return scheduler.model.forgettingCurve(memory, Math.max(0, daysBetween(memory.lastReviewDay, today)));
}

/** True at every fifth lapse, so that a restored card gets five more chances. */
export function keepsLapsing(memory: Memory, grade: Grade): boolean {
  return grade === 'again' && memory.lapses > 0 && memory.lapses % LAPSES_TO_SET_ASIDE === 0;
}
