import { addDays, type Day, daysBetween } from './days.ts';
import { type PlanCard, type PlanNeeds, planNeeds, queuesOn } from './queues.ts';

export const DAILY_CAP = { default: 10, min: 5, max: 50 } as const;

/** Of every hundred places, those kept for first looks. */
const FRESH_PLACES = 36;
/** And those in which lately failed cards go ahead of rested ones. Each costs about ten later reviews. */
const INTAKE_PLACES = 5;

/** A day's graded attempts; `introduced` of them were first looks. */
export interface DayTally {
  graded: number;
  introduced: number;
}

export const NOTHING_DONE: DayTally = { graded: 0, introduced: 0 };

/** A share of the cap in whole places, with the fraction spread evenly over the calendar. */
function placesOn(day: Day, cap: number, percent: number): number {
  const upTo = (count: number): number => Math.floor((count * cap * percent) / 100);
  const index = daysBetween('2000-01-01', day);
  return upTo(index + 1) - upTo(index);
}

/**
 * What is left of today's plan, in the order to serve it. Waiting cards get only the room that the deck leaves,
 * so the deck takes in as many as it can carry.
 */
export function planDay<Card extends PlanCard>(
  cards: readonly Card[],
  today: Day,
  cap: number,
  done: DayTally,
): Card[] {
  const { worst, lesser, reviews, failed, rested } = queuesOn(cards, today);
  const unseen = [...worst, ...lesser];
  let room = cap - done.graded;
  const take = (queue: Card[], most = room): Card[] => {
    const taken = queue.splice(0, Math.max(0, Math.min(most, room)));
    room -= taken.length;
    return taken;
  };
  const fresh = take(unseen, placesOn(today, cap, FRESH_PLACES) - done.introduced);
  const due = take(reviews);
  // These are served before any other graded card, so the tally tells whether they have been.
  const intake = take(failed, placesOn(today, cap, INTAKE_PLACES) - (done.graded - done.introduced));
  const secondLooks = [...take(rested), ...take(failed)];
  return [...fresh, ...take(unseen), ...intake, ...due, ...secondLooks];
}

/** A forecast only counts, so it needs no more of a queue than its days could take. */
export function forecastNeeds(today: Day, cap: number, days: number): PlanNeeds {
  return { ...planNeeds(today, days), each: cap * days };
}

/** The size of each day's plan from today on, without the cards that will be due a second time by then. */
export function forecast(
  cards: readonly PlanCard[],
  today: Day,
  cap: number,
  done: DayTally,
  days: number,
): { day: Day; count: number }[] {
  const left = new Set(cards);
  return Array.from({ length: days }, (_, ahead) => {
    const day = addDays(today, ahead);
    const planned = planDay([...left], day, cap, ahead === 0 ? done : NOTHING_DONE);
    for (const card of planned) left.delete(card);
    return { day, count: planned.length };
  });
}

/** Everything that could be served today, for a player who asks for more. */
export function extraCards<Card extends PlanCard>(cards: readonly Card[], today: Day): Card[] {
  const { worst, lesser, reviews, failed, rested } = queuesOn(cards, today);
  return [...worst, ...reviews, ...rested, ...failed, ...lesser];
}
