import type { ScoredMove } from './accuracy.ts';
import { winChance } from './score.ts';

export interface ChesscomParameters {
  /** Of the win-chance curve, per centipawn. */
  slope: number;
  /** How fast a move's accuracy falls with each point lost. */
  decay: number;
  /** The least accuracy that a move can have. */
  floor: number;
  /** Of the power mean: 1 is the plain average, and less gives bad moves more say. */
  exponent: number;
}

/** Of one side's moves: a power mean with a floor under each move. */
export function chesscomAccuracy(moves: readonly ScoredMove[], parameters: ChesscomParameters): number {
  const { slope, decay, floor, exponent } = parameters;
  let sum = 0;
  for (const { before, after, color } of moves) {
    const loss = Math.max(0, winChance(before, color, slope) - winChance(after, color, slope));
    sum += Math.max(floor, 100 * Math.exp(-decay * loss)) ** exponent;
  }
  return Math.min(100, (sum / moves.length) ** (1 / exponent));
}
