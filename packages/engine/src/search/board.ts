import {
  allMoves,
  castlingOf,
  FIFTY_MOVES_PLIES,
  fenAfter,
  type Game,
  opposite,
  type Position,
  positionKey,
  positionOf,
  type Score,
} from '@blunderdeck/chess';
import type { NormalMove } from 'chessops/types';
import { makeUci, squareFile, squareRank } from 'chessops/util';

/** The score of the game's last position, if the board itself has ended the game. */
export function finalScore(game: Game): Score | undefined {
  const last = fenAfter(game, game.moves.length);
  const board = positionOf(last);
  if (board.isCheckmate()) return { mate: 0, winner: opposite(board.turn) };
  const fens = [game.startFen, ...game.moves.map(({ fen }) => fen)];
  const occurrences = fens.filter((fen) => positionKey(fen) === positionKey(last)).length;
  return occurrences >= 3 || board.isEnd() || board.halfmoves >= FIFTY_MOVES_PLIES ? { cp: 0 } : undefined;
}

/** The move played from this position gave mate or was the only way out of check, so there is no choice to search. */
export function isForegone(game: Game, index: number): boolean {
  const played = game.moves[index];
  if (!played) return false;
  if (played.san.endsWith('#')) return true;
  const inCheck = game.moves[index - 1]?.san.endsWith('+') ?? false;
  return inCheck && allMoves(positionOf(fenAfter(game, index))).length === 1;
}

/** The legal moves that were not played from this position, in UCI. */
export function otherMoves(game: Game, index: number): string[] {
  const position = positionOf(fenAfter(game, index));
  return allMoves(position)
    .reverse()
    .sort((a, b) => listPlace(position, a) - listPlace(position, b))
    .map(makeUci)
    .filter((uci) => uci !== game.moves[index]?.uci);
}

/**
 * Stockfish tries a list's first move first, so the order is part of a search's result. It is man by man from
 * a8; for each, a pawn's pushes, then clockwise from the west and outwards; and castling last.
 */
function listPlace(position: Position, move: NormalMove): number {
  if (castlingOf(position, move)) return castlingOf(position, move) === 'short' ? 1e6 : 2e6;
  const [east, north] = [
    squareFile(move.to) - squareFile(move.from),
    squareRank(move.to) - squareRank(move.from),
  ];
  const isPush = east === 0 && position.board.pawn.has(move.from);
  const sixteenths = Math.round((8 * Math.atan2(-north, east)) / Math.PI);
  const turn = isPush ? 0 : ((sixteenths + 23) % 16) + 1;
  return 1000 * (move.from ^ 56) + 10 * turn + Math.max(Math.abs(east), Math.abs(north));
}

export function countOnBoard(fen: string, letters: RegExp): number {
  return fen.split(' ')[0]?.match(letters)?.length ?? 0;
}
