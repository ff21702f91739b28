import { Chess } from 'chess.js';
import { type Game, opposite } from '../game/game.ts';
import { positionKey, sideToMove } from '../game/position.ts';
import type { Score } from '../scoring/score.ts';

/** The score of the game's last position, if the board itself has ended the game. */
export function finalScore(game: Game): Score | undefined {
  const fens = [game.startFen, ...game.moves.map(({ fen }) => fen)];
  const last = fens.at(-1) ?? game.startFen;
  const board = new Chess(last);
  if (board.isCheckmate()) return { mate: 0, winner: opposite(sideToMove(last)) };
  const occurrences = fens.filter((fen) => positionKey(fen) === positionKey(last)).length;
  return occurrences >= 3 || board.isDraw() ? { cp: 0 } : undefined;
}
