import { theoryPlies } from '@blunderdeck/engine/openings';
import { moveLosses } from '@blunderdeck/engine/review';
import type { Analysis } from '@blunderdeck/engine/search';
import type { ScoredGame } from '../../fit/data-sets.ts';

/** One move's loss, as a setting found it and as the deep search did. */
export interface LossPair {
  found: number;
  deep: number;
}

/** Book is what the deep analysis calls Book, so the same moves are left out for every setting. */
export function lossPairs({ game, deep }: ScoredGame, analysis: Analysis): LossPair[] {
  const found = moveLosses(game, analysis);
  return moveLosses(game, { ...deep, theoryPlies: theoryPlies(game) }).flatMap(({ book, loss }, index) =>
    book ? [] : [{ found: found[index]?.loss ?? 0, deep: loss }],
  );
}

export function rootMeanSquareError(pairs: readonly LossPair[]): number {
  return Math.sqrt(pairs.reduce((sum, { found, deep }) => sum + (found - deep) ** 2, 0) / pairs.length);
}

export function f1Score(pairs: readonly LossPair[], points: number): number {
  const found = pairs.filter((pair) => pair.found >= points);
  const real = pairs.filter((pair) => pair.deep >= points);
  return (2 * found.filter((pair) => pair.deep >= points).length) / (found.length + real.length);
}

/** Of the real losses of `points` or more, the share that were found to lose at least `foundPoints`. */
export function recall(pairs: readonly LossPair[], points: number, foundPoints: number): number {
  const real = pairs.filter((pair) => pair.deep >= points);
  return real.filter((pair) => pair.found >= foundPoints).length / real.length;
}
