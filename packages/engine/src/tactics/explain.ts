import { VALUES } from './board.ts';
import { type ErrorCase, type ErrorLines, errorCase, type Reason } from './error-case.ts';
import { captureValue } from './exchange.ts';
import { dropsPiece, losesMaterial, missesMaterial } from './material-reasons.ts';
import { allowsMate, endsInDraw, missesMate, worsens } from './result-reasons.ts';

export interface Explanation extends Reason {
  /** The move passed up a mate or a tactic, and itself neither loses material nor allows mate. */
  missed: boolean;
}

/** With no line to go by, the board alone says whether the move can be punished. */
function hangsUnseen({ move, actual }: ErrorCase): boolean {
  return actual.steps.length === 1 && captureValue(move.after) > move.gain;
}

/** One true sentence on why a move was wrong, from the board and the engine's two lines. */
export function explainError(lines: ErrorLines): Explanation {
  const error = errorCase(lines);
  const fatal = endsInDraw(error) ?? allowsMate(error);
  if (fatal) return { ...fatal, missed: false };

  const lost = losesMaterial(error);
  const cost = lost ? -error.actual.haul.gain : 0;
  const harmless = !lost && !hangsUnseen(error);
  const mate = cost < VALUES.knight ? missesMate(error) : undefined;
  if (mate) return { ...mate, missed: harmless };

  const won = missesMaterial(error);
  if (won && (!lost || error.better.haul.gain > cost + 1)) {
    return { sentence: won.sentence, motif: won.motif, missed: harmless && won.isTactic };
  }
  return { ...(lost ?? dropsPiece(error) ?? { sentence: worsens(error) }), missed: false };
}
