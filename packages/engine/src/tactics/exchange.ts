import type { Chess } from 'chessops/chess';
import { SquareSet } from 'chessops/squareSet';
import { opposite } from 'chessops/util';
import { movesTo, VALUES } from './board.ts';
import { type Step, stepOf } from './line.ts';

/** Bounds the search on a board crowded with captures. */
const CAPTURE_DEPTH = 4;

export function stepsFrom(position: Chess, targets?: SquareSet): Step[] {
  return movesTo(position, targets).map((move) => stepOf(position, move));
}

/** The side to move's captures, the greediest first. */
export function capturesFrom(position: Chess): Step[] {
  return stepsFrom(position, position.board[opposite(position.turn)]).sort((a, b) => b.gain - a.gain);
}

/** What a move nets once both sides have captured on its square for as long as it pays. */
export function exchangeValue(step: Step): number {
  const [cheapest] = stepsFrom(step.after, SquareSet.fromSquare(step.man.square)).sort(
    (a, b) => VALUES[a.man.role] - VALUES[b.man.role],
  );
  return step.gain - (cheapest ? Math.max(0, exchangeValue(cheapest)) : 0);
}

/** What the side to move can win by captures anywhere on the board, held within `floor` and `ceiling`. */
export function captureValue(
  position: Chess,
  floor = 0,
  ceiling = VALUES.king,
  depth = CAPTURE_DEPTH,
): number {
  let best = Math.max(0, floor);
  if (best >= ceiling) return ceiling;
  for (const step of capturesFrom(position)) {
    if (step.gain <= best || best >= ceiling) break;
    const value =
      depth <= 1
        ? exchangeValue(step)
        : step.gain - captureValue(step.after, step.gain - ceiling, step.gain - best, depth - 1);
    best = Math.max(best, value);
  }
  return Math.min(best, ceiling);
}
