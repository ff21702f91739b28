import { allMoves, played, playLine, pointsLost, positionOf, sideToMove } from '@blunderdeck/chess';
import { makeUci } from 'chessops/util';
import { materialGain } from '../tactics/index.ts';
import type { Line, Searcher } from '../uci/searcher.ts';
import { MAX_STEPS, shortMate, withoutHistory } from './rules.ts';

/** Best first. */
export type Lines = [Line, ...Line[]];

/** A gain further off than this is not something that a player can be shown. */
const HORIZON_PLIES = 7;
/** A single pawn that falls later than this is seldom the point of the line. */
const PAWN_HORIZON_PLIES = 4;

export function matesInOne(fen: string): Line[] {
  const score = { mate: sideToMove(fen) === 'white' ? 1 : -1 };
  const position = positionOf(fen);
  return (
    allMoves(position)
      .filter((move) => played(position, move).isCheckmate())
      // From the top of the board down, since the first is the main answer.
      .sort((a, b) => (a.from ^ 56) - (b.from ^ 56))
      .map((move) => ({ score, moves: playLine(fen, [makeUci(move)]).map(({ uci }) => uci) }))
  );
}

export interface Budget {
  nodes: number;
  lines: number;
}

/** The best moves of a position that is not over. Where there are mates in one, they are all that it gives. */
export async function bestLines(fen: string, engine: Searcher, budget: Budget): Promise<Lines> {
  const mates = matesInOne(fen);
  const [best, ...others] =
    mates.length > 0 ? mates : (await engine.search({ ...withoutHistory(fen), ...budget })).lines;
  if (!best) throw new Error(`The engine gave no line in ${fen}.`);
  return [best, ...others];
}

/** The best lines that start with one of `searchMoves`, best first. */
export async function linesAmong(
  fen: string,
  searchMoves: readonly string[],
  engine: Searcher,
  budget: Budget,
): Promise<Line[]> {
  if (searchMoves.length === 0) return [];
  return (await engine.search({ ...withoutHistory(fen), ...budget, searchMoves })).lines;
}

/** The points that the worst of the lines loses. */
export function spread(fen: string, lines: Lines): number {
  return Math.max(...lines.map(({ score }) => pointsLost(lines[0].score, score, sideToMove(fen))));
}

/** After how many plies the line has given a short mate or won material, if it does either soon. */
export function pliesToGain(fen: string, line: Line): number | undefined {
  const mate = shortMate(line.score, sideToMove(fen));
  if (mate) return 2 * mate - 1;
  const { gain, plies } = materialGain(fen, line.moves);
  if (gain <= 0) return undefined;
  if (gain === 1) return plies <= PAWN_HORIZON_PLIES ? plies : undefined;
  if (plies <= HORIZON_PLIES) return plies;
  // Part of an early gain may go back late, as when a knight takes a rook in the corner and cannot get out.
  const early = materialGain(fen, line.moves.slice(0, 2 * MAX_STEPS - 1));
  return early.gain >= gain ? early.plies : undefined;
}
