import { readFileSync } from 'node:fs';
import { legalMoves, START_FEN } from '@blunderdeck/chess';
import { cards, type Db } from '@blunderdeck/db';
import { type GamePuzzle, storedVerdict } from '@blunderdeck/engine/puzzles';
import { exampleGame } from '../load/games.ts';
import { inBothColors } from '../load/seed.ts';

/** Every player starts with this game, as Black. The veteran's games are copies of it. */
export const FIRST_GAME: string = readFileSync(
  new URL('../../../examples/game.pgn', import.meta.url),
  'utf8',
);

const SHORT_GAME = exampleGame('short')
  .moves.map(({ san }) => san)
  .join(' ');
export const SCHOLARS_MATE = 'e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#';
let copies = 0;

/** Bob loses with Black, by default in 11 moves. Each starts at another move number, so that each needs a new search. */
export function unseenGame(moves: string = SHORT_GAME): { startFen: string; moves: string; pgn: string } {
  const startFen = START_FEN.replace(/\d+$/, String(++copies + 1));
  return { startFen, moves, pgn: `[White "Ann"]\n[Black "Bob"]\n[FEN "${startFen}"]\n\n${moves} 1-0` };
}

/** The puzzles behind a player's cards, in both of the colours in which they are shown. */
export async function puzzlesOf(db: Db, playerId: string): Promise<GamePuzzle[]> {
  return inBothColors((await cards.all(db, playerId)).map(({ found }) => found));
}

let wrongMoves = 0;

/** Another each time, so that no verdict is remembered. */
export function moveToSearch({ puzzle }: GamePuzzle): string {
  const moves = legalMoves(puzzle.steps[0].fen).filter(({ uci }) => !storedVerdict(puzzle, 0, uci));
  return moves[wrongMoves++ % moves.length]?.uci ?? '';
}
