import { sideToMove } from '../game/index.ts';
import { type Lines, pliesToGain, spread } from './draft.ts';
import type { Candidate } from './errors.ts';
import type { PuzzleKind } from './puzzle.ts';
import { PLAIN_LOSS, shortMate, TOLERANCE } from './rules.ts';

/** Where the alternatives lose less than this share of what the error lost, nearly any would have done. */
const SHARE_OF_ERROR = 0.4;
/** An error this large is worth a puzzle even where the best move is a subtle one. */
const GRAVE_LOSS = 20;

/** How good a puzzle a position makes for an error, from its best lines. 0 is none: there is nothing to find. */
export function merit(error: Candidate, kind: PuzzleKind, fen: string, lines: Lines): number {
  const edge = kind === 'find' ? 0.5 : 0;
  if (shortMate(lines[0].score, sideToMove(fen))) return 4 + edge;
  const gap = spread(fen, lines);
  // Any move that keeps the game going is a lesson after a stalemate.
  if (gap <= TOLERANCE) return kind === 'find' && error.to.lines.length === 0 ? 1 : 0;
  const visible = pliesToGain(fen, lines[0]) > 0;
  if (gap < PLAIN_LOSS) return visible ? 2 + edge : error.loss >= GRAVE_LOSS ? 1 + edge : 0;
  const onlyDefence = kind === 'find' && gap >= SHARE_OF_ERROR * error.loss;
  return (visible || onlyDefence ? 4 : 3) + edge;
}
