import { setImmediate as yieldThread } from 'node:timers/promises';
import { Rating } from 'ts-fsrs';
import type { Day } from './days.ts';
import { type Model, modelWith, type Step, stepsOf, UNSEEN, type Weights } from './fsrs.ts';
import { gradesIn, type LogEntry } from './memory.ts';
import { type History, type OptimizerOptions, optimize } from './optimizer.ts';
import { mean, standardError } from './statistics.ts';

export const FIT_EVERY_DAYS = 30;
/** A review is any grade after a card's first. A fit reads logs until it has the most. */
const FIT_REVIEWS = { least: 300, most: 20_000 } as const;

/** Shares of the reviews, in order of date. A fit to all before each is tested on those up to the next. */
const TESTED_FROM = [0.4, 0.7];
/** How far the gain must stand clear of chance. */
const STANDARD_ERRORS = 1.5;
/** The optimizer's input grows with the square of a history's length. */
const LONGEST_HISTORY = 64;
const LOGS_AT_A_STRETCH = 250;

/** Mean log loss on the held-out reviews. */
interface Losses {
  fitted: number;
  fallback: number;
}

export type Fit =
  | { kind: 'better'; weights: Weights; losses: Losses }
  | { kind: 'no-better'; losses: Losses }
  | { kind: 'too-few-reviews' }
  | { kind: 'failed'; error: unknown };

export interface FitOptions extends OptimizerOptions {
  /** What is used if the fit is not: the server's weights for a player. None means FSRS's defaults. */
  fallback?: Weights | null;
}

async function* paced<Item>(items: readonly Item[]): AsyncGenerator<Item> {
  for (const [index, item] of items.entries()) {
    if (index % LOGS_AT_A_STRETCH === 0) await yieldThread();
    yield item;
  }
}

/** One grade a day at most, as the optimizer aborts on a history with no time in it. */
async function reviewedCards(logs: readonly (readonly LogEntry[])[]): Promise<Step[][]> {
  const cards: Step[][] = [];
  let reviews = 0;
  for await (const log of paced(logs)) {
    const steps = stepsOf(gradesIn(log).slice(0, LONGEST_HISTORY)).filter(
      ({ elapsedDays }, index) => index === 0 || elapsedDays > 0,
    );
    if (steps.length < 2) continue;
    cards.push(steps);
    reviews += steps.length - 1;
    if (reviews >= FIT_REVIEWS.most) break;
  }
  return cards;
}

function historyBefore(steps: Step[], cut: Day): History {
  return steps.filter(({ day }) => day < cut).map(({ rating, elapsedDays }) => [rating, elapsedDays]);
}

/** The log loss of each review from `cut` until `end`, as predicted from the card's earlier grades. */
async function lossesBetween(
  cards: Step[][],
  cut: Day,
  end: Day | undefined,
  model: Model,
): Promise<number[]> {
  const losses: number[] = [];
  for await (const steps of paced(cards)) {
    let memoryState = UNSEEN;
    for (const step of steps) {
      if (memoryState !== UNSEEN && step.day >= cut && !(end && step.day >= end)) {
        const recall = model.forgettingCurve(memoryState, step.elapsedDays);
        losses.push(-Math.log(Math.max(1e-4, step.rating === Rating.Again ? 1 - recall : recall)));
      }
      memoryState = model.step({ memoryState, ...step });
    }
  }
  return losses;
}

/**
 * Fits weights to the earlier reviews in these cards' logs, and offers them only if they predict the later ones
 * better than the fallback does. Give the cards most lately reviewed first. It never rejects over the optimizer.
 */
export async function fitWeights(
  logs: readonly (readonly LogEntry[])[],
  options: FitOptions = {},
): Promise<Fit> {
  const cards = await reviewedCards(logs);
  const days = cards.flatMap((steps) => steps.slice(1).map(({ day }) => day)).sort();
  if (days.length < FIT_REVIEWS.least) return { kind: 'too-few-reviews' };
  const cuts = TESTED_FROM.flatMap((share) => days[Math.floor(days.length * share)] ?? []);
  try {
    let weights: Weights = [];
    const [fitted, fallback]: [number[], number[]] = [[], []];
    for (const [index, cut] of cuts.entries()) {
      weights = await optimize(
        cards.map((steps) => historyBefore(steps, cut)),
        options,
      );
      fitted.push(...(await lossesBetween(cards, cut, cuts[index + 1], modelWith(weights))));
      fallback.push(...(await lossesBetween(cards, cut, cuts[index + 1], modelWith(options.fallback))));
    }
    const gains = fallback.map((loss, index) => loss - (fitted[index] ?? loss));
    const losses = { fitted: mean(fitted), fallback: mean(fallback) };
    const better = mean(gains) > STANDARD_ERRORS * standardError(gains);
    return better ? { kind: 'better', weights, losses } : { kind: 'no-better', losses };
  } catch (error) {
    return { kind: 'failed', error };
  }
}
