import { type ErrorCase, type ErrorLines, errorCase, type Reason } from './error-case.ts';
import { captureValue } from './exchange.ts';
import {
  costsMaterial,
  dropsPiece,
  losesMaterial,
  missesMaterial,
  PAWN_SIZED_CENTIPAWNS,
  takesBait,
} from './material-reasons.ts';
import { allowsMate, endsInDraw, fallPhrase, missesMate, worsens } from './result-reasons.ts';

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

/** One pawn does not account for a collapse, so the sentence then says how far the position fell. */
function sized(error: ErrorCase, { sentence, motif }: Reason, pawns: number): Reason {
  const fall =
    pawns === 1 && motif !== 'hangingPiece' && error.fall > PAWN_SIZED_CENTIPAWNS && fallPhrase(error);
  return { sentence: fall ? `${sentence.slice(0, -1)}; that slip ${fall}.` : sentence, motif };
}

/** One true sentence on why a move was wrong, from the board and the engine's two lines. */
export function explainError(lines: ErrorLines): Explanation {
  const error = errorCase(lines);
  const fatal = endsInDraw(error) ?? allowsMate(error);
  if (fatal) return { ...fatal, missed: false };

  const lost = losesMaterial(error);
  const cost = lost ? -error.actual.haul.gain : 0;
  const harmless = !lost && !losesAnything(error);
  const mate = missesMate(error, lost !== undefined);
  if (mate) return { ...mate, missed: harmless };

  const won = missesMaterial(error);
  if (won && (!lost || error.better.haul.gain > cost + 1)) {
    return { ...sized(error, won, error.better.haul.gain), missed: harmless && won.isTactic };
  }
  if (lost) return { ...sized(error, lost, cost), missed: false };
  return { ...(dropsPiece(error) ?? takesBait(error) ?? { sentence: worsens(error) }), missed: false };
}
