import { mateIn, opposite } from '@blunderdeck/chess';
import { captureValue } from '../tactics/exchange.ts';
import { isRecapture, newTarget } from '../tactics/line.ts';
import type { Haul } from '../tactics/material.ts';
import { SURE_MATE_MOVES, type Tactic } from '../tactics/motif.ts';
import { winningTactic } from '../tactics/point.ts';
import type { ErrorCase } from './error-case.ts';

// The facts behind the Miss label. They rest on the review's two lines alone, and on no choice of reason.

export const CENTIPAWNS_FOR_EACH_PAWN = 35;
/** When the score falls by more than this, one pawn is not the cause. */
const PAWN_SIZED_CENTIPAWNS = 250;
const AT_ONCE_PLIES = 4;
/** A tactic further off than this is not one that a player overlooked. */
const NEAR_PLIES = 5;

/** Material that changes hands later in a line counts only if the fall in the score bears it out. */
function isBorneOut({ gain, steps }: Haul, { fall }: ErrorCase, atOncePlies: number): boolean {
  if (steps.length <= atOncePlies) return true;
  if (Math.abs(gain) === 1) return steps.length <= atOncePlies + 2 && fall <= PAWN_SIZED_CENTIPAWNS;
  return fall >= CENTIPAWNS_FOR_EACH_PAWN * Math.abs(gain);
}

/** The error costs more than the best move does just as soon. */
function costsMaterial({ actual, better }: ErrorCase): boolean {
  const { gain, steps } = better.haul;
  const unavoidable =
    steps.length > 0 && steps.length <= actual.haul.steps.length + 2 ? Math.min(0, gain) : 0;
  return actual.haul.steps.length > 1 && actual.haul.gain < unavoidable;
}

/** With no line to go by, the board alone decides. */
function doesHarm(error: ErrorCase): boolean {
  const { move, actual, color } = error;
  if (move.after.isStalemate() || move.after.isInsufficientMaterial()) return true;
  if (mateIn(actual.score, opposite(color))) return true;
  if (actual.steps.length === 1) return captureValue(move.after) > move.gain;
  const { haul } = actual;
  return (
    costsMaterial(error) && (haul.steps.length <= AT_ONCE_PLIES || isBorneOut(haul, error, AT_ONCE_PLIES))
  );
}

/** Not a lone pawn, a plain recapture or a gain that a quiet move brings about slowly. */
function materialPassedUp(error: ErrorCase): { isTactic: boolean; tactic?: Tactic } | undefined {
  const { move, actual, better, previous } = error;
  const { gain, steps } = better.haul;
  const [first] = steps;
  const takesSame =
    move.captured && first?.captured?.square === move.captured.square && first.from !== move.from;
  const got = Math.max(0, actual.haul.gain, takesSame ? move.gain : 0);
  if (!first || gain <= got || !isBorneOut(better.haul, error, 2)) return undefined;
  const threatens = steps.length <= NEAR_PLIES && newTarget(first) !== undefined;
  const forcing = first.gain > 0 || first.after.isCheck() || threatens;
  const tactic = winningTactic(steps, previous);
  if (tactic && (tactic.at === 0 || (forcing && tactic.at < NEAR_PLIES))) return { isTactic: true, tactic };
  const owed = previous && isRecapture(first, previous) ? previous.gain : 0;
  return { isTactic: forcing && gain - owed >= 2 };
}

/** The move passed up a mate or a tactic, and itself neither loses material nor allows mate. */
export function isMiss(error: ErrorCase): boolean {
  const { better, actual, color } = error;
  if (doesHarm(error)) return false;
  const mate = better.steps.length > 0 ? mateIn(better.score, color) : undefined;
  if (mate && (mate <= SURE_MATE_MOVES || better.haul.gain <= actual.haul.gain + 1)) return true;
  return materialPassedUp(error)?.isTactic ?? false;
}
