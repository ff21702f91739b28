import { Chess } from 'chess.js';
import type { Game } from '../game/index.ts';
import { type MoveLoss, moveLosses, reviewGame } from '../review/index.ts';
import { winChance } from '../scoring/index.ts';
import type { Analysis } from '../search/analysis.ts';
import type { GamePuzzle, PuzzleKind } from './puzzle.ts';
import { EASILY_WON, shortMate } from './rules.ts';

/** An error that deserves a puzzle, if a deeper search bears it out. */
export interface Candidate extends MoveLoss {
  label: GamePuzzle['label'];
  /** Where each kind of puzzle would start. There is nothing to punish if the reply is forced or the game is over. */
  starts: { kind: PuzzleKind; fen: string }[];
}

function mattered({ before, after, color }: MoveLoss): boolean {
  if (shortMate(before, color)) return true;
  return winChance(before, color) > 100 - EASILY_WON && winChance(after, color) < EASILY_WON;
}

function offersChoice(fen: string): boolean {
  const chess = new Chess(fen);
  return chess.moves().length > 1 && !chess.isInsufficientMaterial();
}

/** In ply order. */
export function candidateErrors(game: Game, analysis: Analysis, mistakes: boolean): Candidate[] {
  const { moves } = reviewGame(game, analysis, 'lichess');
  return moveLosses(game, analysis).flatMap((error, index) => {
    const label = moves[index]?.label;
    const wanted = label === 'blunder' || label === 'miss' || (mistakes && label === 'mistake');
    if (!wanted || !mattered(error)) return [];
    const starts: Candidate['starts'] = [
      { kind: 'find', fen: error.fenBefore },
      { kind: 'punish', fen: error.move.fen },
    ];
    return { ...error, label, starts: starts.filter(({ fen }) => offersChoice(fen)) };
  });
}
