import { addDays, type Day, daysBetween, latestDay } from './days.ts';
import {
  DEFAULT_MODEL,
  type Grade,
  type Graded,
  modelWith,
  plainInterval,
  RETENTION,
  type Strength,
  strengthAfter,
  type Weights,
} from './fsrs.ts';

export type { Grade };

/** `repeated` is the same error made again in a real game. */
export type Outcome = 'right' | 'hinted' | 'wrong' | 'revealed' | 'repeated';

export interface LogEntry {
  day: Day;
  outcome: Outcome;
  /** Only the first try at a due card has one. */
  grade: Grade | null;
  /**
   * From `intervalFor`, kept so that new weights move no due day. A grade without one is from version 0.1,
   * which put every card in the deck.
   */
  intervalDays: number | null;
}

/**
 * An `oversight` was solved at the first look. A `waiting` card was not, and has no place in the deck yet.
 * `learning` is the deck, from which a card retires as `mastered`.
 */
export type Stage = 'oversight' | 'waiting' | 'learning' | 'mastered';

/** Depends on the log alone: the strength is by the default weights. */
export interface Memory extends Strength {
  stage: Stage;
  lapses: number;
  lastReviewDay: Day;
  /** Means nothing once the card has retired. */
  dueDay: Day;
}

/** A card that has waited this long is sorted again by its next look. */
export const REST_DAYS = 30;
const MASTERED_AFTER_DAYS = 45;

const LAPSES_TO_SET_ASIDE = 5;
const PASSES_BEFORE_SWAPPING = 2;
const GREATEST_GROWTH = 2.5;

/** What a log has shown so far. An error repeated at the board starts all of it afresh. */
interface Progress {
  stage?: Stage;
  /** The day of the last grade or repeat. */
  metOn?: Day;
  justPassed: boolean;
  /** The most days across which the card was passed. */
  longestGap: number;
  /** Whether it has been failed or hinted at outside the plan. */
  helped: boolean;
}

function isPass(grade: Grade | null | undefined): boolean {
  return grade === 'good' || grade === 'easy';
}

function gapTo(day: Day, { metOn = day }: Progress): number {
  return Math.max(0, daysBetween(metOn, day));
}

function stageAfter(before: Progress, grade: Grade, gap: number): Stage {
  if (!before.stage && !isPass(grade)) return 'waiting';
  if (!before.stage) return before.helped ? 'learning' : 'oversight';
  if (before.stage === 'waiting' && grade === 'again' && gap >= REST_DAYS) return 'waiting';
  return before.justPassed && isPass(grade) && gap >= MASTERED_AFTER_DAYS ? 'mastered' : 'learning';
}

function advance(before: Progress, { day, outcome, grade, intervalDays }: LogEntry): Progress {
  if (outcome === 'repeated')
    return { stage: 'learning', metOn: day, justPassed: false, longestGap: 0, helped: false };
  if (!grade) return { ...before, helped: before.helped || outcome !== 'right' };
  const gap = gapTo(day, before);
  return {
    stage: intervalDays === null ? 'learning' : stageAfter(before, grade, gap),
    metOn: day,
    justPassed: isPass(grade),
    longestGap: Math.max(before.longestGap, isPass(grade) ? gap : 0),
    helped: false,
  };
}

function progressIn(log: readonly LogEntry[]): Progress {
  return log.reduce(advance, { justPassed: false, longestGap: 0, helped: false });
}

export function gradesIn(log: readonly LogEntry[]): (LogEntry & Graded)[] {
  return log.filter((entry): entry is LogEntry & Graded => entry.grade !== null);
}

/**
 * From all of a day's tries at a card, so that one shown the answer in a drill does not pass it a minute later.
 * FSRS counts Hard as a pass, so every failure is Again.
 */
export function gradeFor(outcomes: readonly Outcome[]): Grade {
  if (outcomes.includes('wrong') || outcomes.includes('revealed')) return 'again';
  return outcomes.includes('hinted') ? 'hard' : 'good';
}

/**
 * The days until a card is due, to be logged with a grade that follows `log`. They are FSRS's, within two bounds:
 * a pass earns at least the gap that it bridged, and only Easy leaps far past the longest gap bridged so far.
 */
export function intervalFor(log: readonly LogEntry[], graded: Graded, weights?: Weights | null): number {
  const model = modelWith(weights);
  const strength = strengthAfter([...gradesIn(log), graded], model);
  const progress = progressIn(log);
  const bridged = isPass(graded.grade) ? gapTo(graded.day, progress) : 0;
  const interval = Math.max(1, bridged, model.nextInterval(strength, RETENTION));
  if (graded.grade === 'easy') return interval;
  return Math.min(interval, Math.round(GREATEST_GROWTH * Math.max(1, bridged, progress.longestGap)));
}

/** A card's memory, from its log in order; none until it has been graded. */
export function replayLog(log: readonly LogEntry[]): Memory | undefined {
  const grades = gradesIn(log);
  const last = grades.at(-1);
  const { stage } = progressIn(log);
  if (!last || !stage) return undefined;
  const { stability, difficulty } = strengthAfter(grades, DEFAULT_MODEL);
  const scheduled = addDays(last.day, last.intervalDays ?? plainInterval(grades));
  const repeat = log.slice(log.lastIndexOf(last)).find(({ outcome }) => outcome === 'repeated');
  return {
    stage,
    stability,
    difficulty,
    lapses: grades.slice(1).filter(({ grade }) => grade === 'again').length,
    lastReviewDay: last.day,
    dueDay: repeat && repeat.day < scheduled ? latestDay(repeat.day, addDays(last.day, 1)) : scheduled,
  };
}

/** Such a card is not served again unless its error is repeated. */
export function isRetired({ stage }: Pick<Memory, 'stage'>): boolean {
  return stage === 'oversight' || stage === 'mastered';
}

/** The chance, from 0 to 1, that the player still remembers. */
export function recallChance(memory: Memory, today: Day): number {
  return DEFAULT_MODEL.forgettingCurve(memory, Math.max(0, daysBetween(memory.lastReviewDay, today)));
}

/** True at every fifth lapse, so that a restored card gets five more chances. */
export function keepsLapsing(memory: Memory, grade: Grade): boolean {
  return grade === 'again' && memory.lapses > 0 && memory.lapses % LAPSES_TO_SET_ASIDE === 0;
}

/**
 * Every other showing of a card passed twice, unless it was just failed. Today's tries are left out, so that a
 * retry shows the board that was failed.
 */
export function swapsColors(cardId: number, log: readonly LogEntry[], today: Day): boolean {
  const grades = gradesIn(log).flatMap(({ day, grade }) => (day < today ? [grade] : []));
  const known = grades.filter(isPass).length >= PASSES_BEFORE_SWAPPING && isPass(grades.at(-1));
  return known && (cardId + grades.length) % 2 === 0;
}
