import { VALUES } from './board.ts';
import { type ErrorCase, type ErrorLines, errorCase, type Reason } from './error-case.ts';
import { captureValue } from './exchange.ts';
import { costsMaterial, dropsPiece, losesMaterial, missesMaterial, takesBait } from './material-reasons.ts';
import { allowsMate, endsInDraw, missesMate, worsens } from './result-reasons.ts';

export interface Explanation extends Reason {
  /** The move passed up a mate or a tactic, and itself neither loses material nor allows mate. */
  missed: boolean;
}

const AT_ONCE_PLIES = 4;

/** Even when that is not what is most wrong with it. With no line to go by, the board alone decides. */
function losesAnything(error: ErrorCase): boolean {
  const { move, actual } = error;
  if (actual.steps.length === 1) return captureValue(move.after) > move.gain;
  return costsMaterial(error) && actual.haul.steps.length <= AT_ONCE_PLIES;
}

/** One true sentence on why a move was wrong, from the board and the engine's two lines. */
export function explainError(lines: ErrorLines): Explanation {
  const error = errorCase(lines);
  const fatal = endsInDraw(error) ?? allowsMate(error);
  if (fatal) return { ...fatal, missed: false };

  const lost = losesMaterial(error);
  const cost = lost ? -error.actual.haul.gain : 0;
  const harmless = !lost && !losesAnything(error);
  const mate = cost < VALUES.knight ? missesMate(error) : undefined;
  if (mate) return { ...mate, missed: harmless };

  const won = missesMaterial(error);
  if (won && (!lost || error.better.haul.gain > cost + 1)) {
    return { sentence: won.sentence, motif: won.motif, missed: harmless && won.isTactic };
  }
  return {
    ...(lost ?? dropsPiece(error) ?? takesBait(error) ?? { sentence: worsens(error) }),
    missed: false,
  };
}
