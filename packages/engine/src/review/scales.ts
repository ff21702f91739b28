import type { Game } from '../game/index.ts';
import {
  type AccuracyFormula,
  CHESSCOM_PARAMETERS,
  chesscomAccuracy,
  LICHESS_THRESHOLDS,
  lichessAccuracy,
  plainAccuracy,
  type ScoredMove,
  type Thresholds,
} from '../scoring/index.ts';
import type { ScaleName } from './review.ts';

interface Scale {
  title: string;
  description: string;
  formula: AccuracyFormula;
  thresholds: Thresholds;
}

export const SCALES: Record<ScaleName, Scale> = {
  lichess: {
    title: 'Lichess',
    description: "Lichess's own formula, in which one big blunder or a slip in a sharp position costs a lot.",
    formula: 'lichess',
    thresholds: LICHESS_THRESHOLDS,
  },
  chesscom: {
    title: 'Chess.com',
    description:
      "An estimate of Chess.com's figure, whose formula is secret, fitted to games that it has scored.",
    formula: 'chesscom',
    thresholds: { inaccuracy: 5, mistake: 10, blunder: 20 },
  },
  plain: {
    title: 'Plain',
    description: 'The plain average of your moves after the opening book, so one blunder counts for little.',
    formula: 'plain',
    thresholds: { inaccuracy: 5, mistake: 10, blunder: 25 },
  },
  lenient: {
    title: 'Lenient',
    description: "Lichess's accuracy, but a move must lose twice as much to be marked as an error.",
    formula: 'lichess',
    thresholds: { inaccuracy: 10, mistake: 20, blunder: 30 },
  },
};

const FORMULAS: Record<AccuracyFormula, (moves: readonly ScoredMove[]) => number> = {
  lichess: lichessAccuracy,
  chesscom: (moves) => chesscomAccuracy(moves, CHESSCOM_PARAMETERS),
  plain: plainAccuracy,
};

export function defaultScale(game: Pick<Game, 'site'>): ScaleName {
  return game.site ?? 'lichess';
}

/** Of one side's moves, of which there must be at least one. */
export function accuracyOn(scale: ScaleName, moves: readonly ScoredMove[]): number {
  return FORMULAS[SCALES[scale].formula](moves);
}
