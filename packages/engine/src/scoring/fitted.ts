import type { TimeClass } from '../game/game.ts';
import type { ChesscomParameters } from './chesscom-accuracy.ts';

/** The three ways to compute accuracy. The `lenient` scale uses `lichess`. */
export type AccuracyFormula = 'lichess' | 'chesscom' | 'plain';

// Provisional values, to be replaced by the fits.
export const CHESSCOM_PARAMETERS: ChesscomParameters = {
  slope: 0.0021,
  decay: 0.17,
  floor: 10,
  exponent: 0.4,
};

const TYPICAL_ACCURACY: Record<AccuracyFormula, { at1500: number; per1000: number }> = {
  lichess: { at1500: 77, per1000: 9 },
  chesscom: { at1500: 76, per1000: 10 },
  plain: { at1500: 86, per1000: 5 },
};
const TIME_CLASS_OFFSET: Record<TimeClass, number> = {
  bullet: -3,
  blitz: 0,
  rapid: 1,
  classical: 2,
  daily: 2,
};
const RATING_FROM_ACPL = { intercept: 5200, perLog: -900, lowest: 100, highest: 3200 };

export function typicalAccuracy(formula: AccuracyFormula, rating: number, timeClass: TimeClass): number {
  const { at1500, per1000 } = TYPICAL_ACCURACY[formula];
  return Math.min(100, at1500 + (per1000 * (rating - 1500)) / 1000 + TIME_CLASS_OFFSET[timeClass]);
}

/** A rough guess, rounded to 25. */
export function estimatedRating(acpl: number): number {
  const { intercept, perLog, lowest, highest } = RATING_FROM_ACPL;
  const rating = Math.max(lowest, Math.min(highest, intercept + perLog * Math.log(1 + acpl)));
  return Math.round(rating / 25) * 25;
}
