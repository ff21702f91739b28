import { COLORS, type Game, type TimeClass } from '@blunderdeck/chess';
import { countedMoves, type MoveLoss, moveLosses } from '@blunderdeck/engine/review';
import type { Analysis } from '@blunderdeck/engine/search';
import { cachedAnalysis } from './analysis-cache.ts';
import type { ChesscomRow } from './data-sets.ts';
import { bandOf, isHeldOut } from './sample.ts';

/** One player's half of one game. */
export interface Side {
  rating: number;
  timeClass: TimeClass;
  /** Both sides of a game are on the same side of the split. */
  heldOut: boolean;
}

export interface AnalysedSide extends Side {
  moves: MoveLoss[];
  /** As the site reported it. */
  siteAccuracy: number;
}

export function sidesOf(id: string, game: Game, analysis: Analysis): AnalysedSide[] {
  const losses = moveLosses(game, analysis);
  return COLORS.map((color) => ({
    rating: game[color].rating ?? Number.NaN,
    timeClass: game.timeClass ?? 'blitz',
    heldOut: isHeldOut(id),
    moves: countedMoves(losses, color),
    siteAccuracy: game.siteAccuracy?.[color] ?? Number.NaN,
  }));
}

/** Of the games whose analysis is cached. */
export function analysedSides(rows: readonly ChesscomRow[]): AnalysedSide[] {
  return rows.flatMap((row) => {
    const cached = cachedAnalysis(row);
    return cached ? sidesOf(row.id, cached.game, cached.analysis) : [];
  });
}

/** Weights under which every rating band counts alike. They average 1. */
export function bandWeights(sides: readonly Side[]): (side: Side) => number {
  const bands = Map.groupBy(sides, ({ rating }) => bandOf(rating));
  return ({ rating }) => sides.length / bands.size / (bands.get(bandOf(rating))?.length ?? 1);
}

/** The mean of `value`, with the rating bands weighted alike. */
export function balancedMean<S extends Side>(sides: readonly S[], value: (side: S) => number): number {
  const weight = bandWeights(sides);
  return sides.reduce((sum, side) => sum + weight(side) * value(side), 0) / sides.length;
}

export function fitting<S extends Side>(sides: readonly S[]): S[] {
  return sides.filter(({ heldOut }) => !heldOut);
}

export function heldOut<S extends Side>(sides: readonly S[]): S[] {
  return sides.filter((side) => side.heldOut);
}

/** How near `predict` comes to the accuracy that the site reported. */
export function agreement(
  some: readonly AnalysedSide[],
  predict: (side: AnalysedSide) => number,
): Record<string, number> {
  const error = (side: AnalysedSide): number => predict(side) - side.siteAccuracy;
  return {
    sides: some.length,
    '% within 3': Number(balancedMean(some, (side) => (Math.abs(error(side)) <= 3 ? 100 : 0)).toFixed(1)),
    'mean error': Number(balancedMean(some, (side) => Math.abs(error(side))).toFixed(2)),
    bias: Number(balancedMean(some, error).toFixed(2)),
  };
}
