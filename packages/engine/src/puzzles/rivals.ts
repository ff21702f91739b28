import { allMoves, pointsLost, positionOf, sideToMove, winChance } from '@blunderdeck/chess';
import { makeUci } from 'chessops/util';
import type { Line, Searcher } from '../uci/searcher.ts';
import type { Start } from './errors.ts';
import { bestLines, type Lines, linesAmong, matesInOne } from './lines.ts';
import { MAX_STEPS, PLAIN_LOSS, shortMate } from './rules.ts';

/** With four lines, a fourth that fails shows that only a few moves are good. */
const LINES = 4;
/** A rival that seems to lose less than this could be an answer, so it is looked at again. */
const CLOSE_LOSS = 6;

/** Nodes for a position's best moves. */
export interface Depth {
  /** For all of them, where the review has not settled the best. */
  afresh: number;
  /** For the others, where it has. */
  rivals: number;
  /** More for each rival that comes close. */
  close?: number;
}

/** Enough to tell which of an error's two positions promises more. */
export const SURVEY: Depth = { afresh: 6_000, rivals: 3_000 };
export const FIRST_STEP: Depth = { afresh: 60_000, rivals: 15_000, close: 8_000 };

async function rivalsOf(
  fen: string,
  best: Line,
  engine: Searcher,
  { rivals, close }: Depth,
): Promise<Line[]> {
  const others = allMoves(positionOf(fen))
    .map(makeUci)
    .filter((uci) => uci !== best.moves[0]);
  const found = await linesAmong(fen, others, engine, { nodes: rivals, lines: LINES - 1 });
  if (!close) return found;
  const near = found.filter(({ score }) => pointsLost(best.score, score, sideToMove(fen)) < CLOSE_LOSS);
  const moves = near.flatMap((line) => line.moves.slice(0, 1));
  const again = await linesAmong(fen, moves, engine, { nodes: close * near.length, lines: near.length });
  return [...again, ...found.slice(near.length)];
}

/** A position's four best moves. The review has mostly found the first, and then only its rivals are searched. */
export async function firstMoves(
  { fen, settled }: Pick<Start, 'fen' | 'settled'>,
  engine: Searcher,
  depth: Depth,
): Promise<Lines> {
  const solver = sideToMove(fen);
  if (!settled || matesInOne(fen).length > 0)
    return bestLines(fen, engine, { nodes: depth.afresh, lines: LINES });
  const rivals = await rivalsOf(fen, settled, engine, depth);
  const wait = ({ score }: Line): number => shortMate(score, solver) ?? MAX_STEPS + 1;
  const lead = (a: Line, b: Line): number => winChance(a.score, solver) - winChance(b.score, solver);
  const [top] = rivals.sort((a, b) => wait(a) - wait(b) || lead(b, a));
  if (top && (wait(top) < wait(settled) || lead(top, settled) >= PLAIN_LOSS))
    return [top, settled, ...rivals.slice(1)];
  // A rival had the shorter search, so short of that it is not scored above the review's move.
  const capped = (line: Line): Line => (lead(line, settled) > 0 ? { ...line, score: settled.score } : line);
  return [settled, ...rivals.map(capped)];
}
