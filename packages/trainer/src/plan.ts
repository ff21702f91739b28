import type { Motif } from '@blunderdeck/engine/tactics';
import { addDays, type Day, daysBetween } from './days.ts';
import { type Memory, recallChance } from './memory.ts';

export const DAILY_CAP = { default: 10, min: 5, max: 50 } as const;

/** A new card lapses once it has waited this long. */
export const POOL_DAYS = 30;

/** However far behind a player is, the plan has a new card this often. It looks no further back. */
export const LONGEST_WAIT_FOR_NEW = 7;

const RECENCY_HALF_LIFE_DAYS = 7;
/** A best move that leads every wrong one by this many points is as clear as a mate. */
const CLEAR_GAP = 20;

export interface PlanCard {
  /** None while the card waits in the pool. */
  memory: Memory | null;
  /** The day of the latest game with this error, which may be long before it was reviewed. */
  erredOn: Day;
  /** When its wait in the pool began. */
  pooledOn: Day;
  timesErred: number;
  loss: number;
  /** The points that the best wrong move loses; none in a mate puzzle. */
  gap: number | null;
  motif: Motif | null;
}

/** A day's graded attempts; `introduced` of them were at new cards. */
export interface DayTally {
  day: Day;
  graded: number;
  introduced: number;
}

export function isDue(card: PlanCard, today: Day): boolean {
  return card.memory === null || card.memory.dueDay <= today;
}

function mostAtRiskFirst<Card extends PlanCard>(cards: readonly Card[], today: Day): Card[] {
  return cards
    .flatMap((card) => {
      if (!card.memory || !isDue(card, today)) return [];
      // An error repeated at the board since the last review is known to be forgotten.
      const forgotten = card.timesErred > 1 && card.erredOn >= card.memory.lastReviewDay;
      return [{ card, recall: forgotten ? 0 : recallChance(card.memory, today) }];
    })
    .sort((a, b) => a.recall - b.recall)
    .map(({ card }) => card);
}

function mostInstructiveFirst<Card extends PlanCard>(cards: readonly Card[], today: Day): Card[] {
  const pool = cards.filter((card) => !card.memory && daysBetween(card.pooledOn, today) < POOL_DAYS);
  const byMotif = Map.groupBy(pool, (card) => card.motif);
  return pool
    .map((card) => {
      const age = Math.max(0, Math.min(POOL_DAYS, daysBetween(card.erredOn, today)));
      const recent = 0.5 ** (age / RECENCY_HALF_LIFE_DAYS);
      const costly = Math.sqrt(10 + card.loss);
      const clear = 1 + Math.min(1, (card.gap ?? CLEAR_GAP) / CLEAR_GAP);
      const common = card.motif ? 1.25 + (byMotif.get(card.motif)?.length ?? 0) / pool.length : 1;
      return { card, worth: recent * costly * clear * common * card.timesErred };
    })
    .sort((a, b) => b.worth - a.worth)
    .map(({ card }) => card);
}

/**
 * A new card costs about ten later reviews, so even one a day can outrun the cap. Once reviews alone overfill
 * the day, new cards come further apart: every second day up to twice the cap, every third up to three times.
 */
function roomForNew(reviewsToday: number, cap: number, daysSinceNew: number): number {
  if (reviewsToday <= cap)
    return Math.max(Math.round(cap / 5), Math.min(cap - reviewsToday, Math.ceil(cap / 2)));
  const wait = Math.min(LONGEST_WAIT_FOR_NEW, Math.ceil(reviewsToday / cap));
  return daysSinceNew >= wait ? Math.ceil(cap / 20) : 0;
}

/** What is left of today's plan, in the order to serve it. `history` is oldest first, and may include today. */
export function planDay<Card extends PlanCard>(
  cards: readonly Card[],
  today: Day,
  cap: number,
  history: readonly DayTally[],
): Card[] {
  const { graded = 0, introduced = 0 } = history.find(({ day }) => day === today) ?? {};
  const lastNew = history.findLast((tally) => tally.day < today && tally.introduced > 0);
  const daysSinceNew = lastNew ? daysBetween(lastNew.day, today) : LONGEST_WAIT_FOR_NEW;
  const room = Math.max(0, cap - graded);
  const reviews = mostAtRiskFirst(cards, today);
  const newRoom = roomForNew(reviews.length + graded - introduced, cap, daysSinceNew) - introduced;
  const fresh = mostInstructiveFirst(cards, today).slice(0, Math.max(0, Math.min(room, newRoom)));
  return [...reviews.slice(0, room - fresh.length), ...fresh];
}

/** The size of each day's plan from today on, without the cards that will be due a second time by then. */
export function forecast(
  cards: readonly PlanCard[],
  today: Day,
  cap: number,
  history: readonly DayTally[],
  days: number,
): { day: Day; count: number }[] {
  const waiting = new Set(cards);
  const tallies = [...history];
  return Array.from({ length: days }, (_, ahead) => {
    const day = addDays(today, ahead);
    const planned = planDay([...waiting], day, cap, tallies);
    tallies.push({ day, graded: planned.length, introduced: planned.filter((card) => !card.memory).length });
    for (const card of planned) waiting.delete(card);
    return { day, count: planned.length };
  });
}

/** Everything that could be served today, for a player who asks for more. */
export function extraCards<Card extends PlanCard>(cards: readonly Card[], today: Day): Card[] {
  return [...mostAtRiskFirst(cards, today), ...mostInstructiveFirst(cards, today)];
}
