import type { Color } from '../game/game.ts';

/**
 * From White's side. `mate: 0` has no sign, so a checkmate on the board names its winner.
 */
export type Score = { cp: number } | { mate: number } | { mate: 0; winner: Color };

const CENTIPAWN_CAP = 1000;
const LICHESS_SLOPE = 0.00368208;

/** The side that has a forced mate, or has given it. */
export function matingSide(score: Score): Color | undefined {
  if ('cp' in score) return undefined;
  if ('winner' in score) return score.winner;
  return score.mate > 0 ? 'white' : 'black';
}

/** From `color`'s side, held within ±1000; any mate counts as the cap. */
export function cappedCentipawns(score: Score, color: Color = 'white'): number {
  if (!('cp' in score)) return matingSide(score) === color ? CENTIPAWN_CAP : -CENTIPAWN_CAP;
  const own = color === 'white' ? score.cp : -score.cp;
  return Math.max(-CENTIPAWN_CAP, Math.min(CENTIPAWN_CAP, own));
}

/** 0 to 100, from `color`'s side. */
export function winChance(score: Score, color: Color = 'white', slope: number = LICHESS_SLOPE): number {
  return 100 / (1 + Math.exp(-slope * cappedCentipawns(score, color)));
}

export function pointsLost(before: Score, after: Score, mover: Color): number {
  return Math.max(0, winChance(before, mover) - winChance(after, mover));
}
