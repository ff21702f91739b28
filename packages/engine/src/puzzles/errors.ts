import { fenAfter, type Game, positionOf, winChance } from '@blunderdeck/chess';
import type { Reason } from '../reasons/reason.ts';
import { type MoveLoss, moveLosses, reviewGame } from '../review/index.ts';
import { ownLine } from '../review/losses.ts';
import type { Analysis } from '../search/analysis.ts';
import { hasOnlyOneMove } from '../tactics/board.ts';
import type { Line } from '../uci/searcher.ts';
import type { GamePuzzle, PuzzleKind } from './puzzle.ts';
import { EASILY_WON, shortMate } from './rules.ts';
import { settledLine } from './settled.ts';

/** A position from which an error's puzzle could start. */
export interface Start {
  kind: PuzzleKind;
  fen: string;
  /** The review's line from there. */
  expected: readonly string[];
  /** The same with its score, where the review's search was deep enough to stand as the puzzle's own. */
  settled?: Line;
}

/** An error that deserves a puzzle, if a deeper search bears it out. */
export interface Candidate extends MoveLoss {
  label: GamePuzzle['label'];
  reason: Reason;
  /** It left a stalemate, or too little to mate with. */
  endsGame: boolean;
  /** `find` comes first. */
  starts: Start[];
  /** The review's line for the move played, where its search was deep enough. */
  refuted?: Line;
}

/** The game was neither lost already nor still easily won. */
function mattered({ before, after, color }: MoveLoss): boolean {
  return winChance(before, color) > 100 - EASILY_WON && winChance(after, color) < EASILY_WON;
}

function startAt(kind: PuzzleKind, game: Game, analysis: Analysis, plies: number): Start {
  const expected = analysis.positions[plies]?.lines[0]?.moves ?? [];
  return { kind, fen: fenAfter(game, plies), expected, settled: settledLine(game, analysis, plies) };
}

/** In ply order. */
export function candidateErrors(game: Game, analysis: Analysis, mistakes: boolean): Candidate[] {
  const { moves } = reviewGame({ ...game, result: '1/2-1/2' }, analysis, 'lichess');
  return moveLosses(game, analysis).flatMap((error, index) => {
    const { label, reason } = moves[index] ?? {};
    if (!reason) return [];
    if (label !== 'blunder' && label !== 'miss' && !(mistakes && label === 'mistake')) return [];
    const after = positionOf(error.move.fen);
    const endsGame = after.isStalemate() || after.isInsufficientMaterial();
    const starts: Start[] = [];
    if (mattered(error) || shortMate(error.before, error.color))
      starts.push(startAt('find', game, analysis, index));
    // A forced reply leaves nothing to find, and no reply shows what was missed.
    if (!reason.missed && mattered(error) && !endsGame && after.hasDests() && !hasOnlyOneMove(after))
      starts.push(startAt('punish', game, analysis, error.ply));
    const refuted = settledLine(game, analysis, error.ply) && ownLine(error);
    return { ...error, label, reason, endsGame, starts, refuted };
  });
}
