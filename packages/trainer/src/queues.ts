import { addDays, type Day, daysBetween } from './days.ts';
import { isRetired, type Memory, REST_DAYS, recallChance } from './memory.ts';

/** A card lapses once it has gone this long without a first look. */
const POOL_DAYS = 30;
/** A failed card lapses once it has waited this long for a place in the deck. */
const WAITING_DAYS = 90;

const LATEST_GAMES_DAYS = 7;
const RECENCY_HALF_LIFE_DAYS = 3;
/** A best move that leads every wrong one by this many points is as clear as a mate. */
const CLEAR_GAP = 20;
/** Over a week's worth at the highest cap. The plan reaches the others as these are served. */
const QUEUE_LENGTH = 360;

export interface PlanCard {
  /** None until the first look. */
  memory: Memory | null;
  gameId: number;
  /** The day of the latest game with this error, which may be long before it was reviewed. */
  erredOn: Day;
  /** When it was last dealt or restored. */
  pooledOn: Day;
  timesErred: number;
  loss: number;
  /** The points that the best wrong move loses; none in a mate puzzle. */
  gap: number | null;
  motif: string | null;
}

/** Which cards a plan must be given. It ignores any others. */
export interface PlanNeeds {
  /** Every `learning` card due by this day. */
  dueBy: Day;
  /** Every `waiting` card last graded on or after this day. */
  waitingSince: Day;
  /** Every graded card pooled on or after this day, since it shows that its game's worst error was seen. */
  pooledSince: Day;
  /** No more than this many need come from the head of each queue: the ungraded by latest `erredOn`. */
  each: number;
}

export function planNeeds(today: Day, daysAhead = 0): PlanNeeds {
  return {
    dueBy: addDays(today, daysAhead),
    waitingSince: addDays(today, 1 - WAITING_DAYS),
    pooledSince: addDays(today, 1 - POOL_DAYS),
    each: QUEUE_LENGTH,
  };
}

type Standing = Pick<PlanCard, 'memory' | 'pooledOn'>;

/** Restoring such a card sets its `pooledOn`. */
export function hasLapsed({ memory, pooledOn }: Standing, needs: PlanNeeds): boolean {
  if (pooledOn >= needs.pooledSince) return false;
  return !memory || (memory.stage === 'waiting' && memory.lastReviewDay < needs.waitingSince);
}

/** Whether a try at it today is graded. */
export function isDue({ memory }: Pick<PlanCard, 'memory'>, today: Day): boolean {
  return memory === null || (!isRetired(memory) && memory.dueDay <= today);
}

/** All that could be served on a day, each kind in its order. */
export interface Queues<Card> {
  /** Not yet seen: the worst error of each of the latest games. */
  worst: Card[];
  /** Not yet seen: all others. */
  lesser: Card[];
  reviews: Card[];
  /** Waiting, and failed lately. */
  failed: Card[];
  /** Waiting, and failed at least `REST_DAYS` ago. */
  rested: Card[];
}

/** Lowest first, by the first key that differs. */
function sortedBy<Card>(cards: readonly Card[], keysOf: (card: Card) => number[]): Card[] {
  return cards
    .map((card) => ({ card, keys: keysOf(card) }))
    .sort((a, b) => a.keys.reduce((order, key, index) => order || key - (b.keys[index] ?? 0), 0))
    .map(({ card }) => card);
}

/** How instructive a card is, among the errors of the last weeks. */
function worthAmong(pooled: readonly PlanCard[], today: Day): (card: PlanCard) => number {
  const byMotif = Map.groupBy(pooled, (card) => card.motif);
  return (card) => {
    const age = Math.max(0, Math.min(POOL_DAYS, daysBetween(card.erredOn, today)));
    const recent = 0.5 ** (age / RECENCY_HALF_LIFE_DAYS);
    const costly = Math.sqrt(10 + card.loss);
    const clear = 1 + Math.min(1, (card.gap ?? CLEAR_GAP) / CLEAR_GAP);
    const common = card.motif ? 1.25 + (byMotif.get(card.motif)?.length ?? 0) / (pooled.length || 1) : 1;
    return recent * costly * clear * common * card.timesErred;
  };
}

/** 0 for a day's costliest error, 1 for any other game's, 2 for a game's second, and so on. */
function placesIn(pooled: readonly PlanCard[]): Map<PlanCard, number> {
  const days = new Set<Day>();
  const games = new Map<number, number>();
  const places = new Map<PlanCard, number>();
  for (const card of pooled.toSorted((a, b) => b.loss - a.loss)) {
    const inGame = (games.get(card.gameId) ?? 0) + 1;
    places.set(card, days.has(card.erredOn) ? inGame : 0);
    games.set(card.gameId, inGame);
    days.add(card.erredOn);
  }
  return places;
}

function recallToday({ memory, timesErred, erredOn }: PlanCard, today: Day): number {
  // An error repeated at the board since the last review is known to be forgotten.
  return !memory || (timesErred > 1 && erredOn >= memory.lastReviewDay) ? 0 : recallChance(memory, today);
}

export function queuesOn<Card extends PlanCard>(cards: readonly Card[], today: Day): Queues<Card> {
  const needs = planNeeds(today);
  const latestSince = addDays(today, 1 - LATEST_GAMES_DAYS);
  const pooled = cards.filter((card) => card.pooledOn >= needs.pooledSince);
  const [worth, places] = [worthAmong(pooled, today), placesIn(pooled)];
  const place = (card: Card): number => places.get(card) ?? 0;
  const rest = ({ memory }: Card): number => daysBetween(memory?.lastReviewDay ?? today, today);
  const open = cards.filter((card) => isDue(card, today) && !hasLapsed(card, needs));
  const {
    unseen = [],
    waiting = [],
    learning = [],
  } = Object.groupBy(open, (card) => card.memory?.stage ?? 'unseen');
  const { worst = [], lesser = [] } = Object.groupBy(
    sortedBy(unseen, (card) => [Number(card.erredOn < latestSince), place(card), -worth(card)]),
    (card) => (card.erredOn >= latestSince && place(card) <= 1 ? 'worst' : 'lesser'),
  );
  const { failed = [], rested = [] } = Object.groupBy(waiting, (card) =>
    rest(card) < REST_DAYS ? 'failed' : 'rested',
  );
  return {
    worst,
    lesser,
    reviews: sortedBy(learning, (card) => [recallToday(card, today)]),
    failed: sortedBy(failed, (card) => [-worth(card)]),
    rested: sortedBy(rested, (card) => [-rest(card), -worth(card)]),
  };
}
