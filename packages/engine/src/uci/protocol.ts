import { validateFen } from 'chess.js';
import { opposite } from '../game/game.ts';
import { sideToMove } from '../game/position.ts';
import type { Line, SearchRequest, SearchResult } from './searcher.ts';

const FEN = /^[1-8pnbrqkPNBRQK/]+ [wb] [KQkq-]+ ([a-h][36]|-) \d+ \d+$/;
const MOVE = /^[a-h][1-8][a-h][1-8][qrbn]?$/;
const INFO = / multipv (\d+) score (cp|mate) (-?\d+)( lowerbound| upperbound)?.* nodes (\d+) .* pv (.+)$/;

function checkedMoves(moves: readonly string[]): string {
  const bad = moves.find((move) => !MOVE.test(move));
  if (bad !== undefined) throw new RangeError(`${JSON.stringify(bad)} is not a move in UCI notation.`);
  return moves.join(' ');
}

function checkedFen(fen: string): string {
  if (FEN.test(fen) && validateFen(fen).ok) return fen;
  throw new RangeError(`${JSON.stringify(fen)} is not a FEN.`);
}

function checkedCount(count: number, what: string): number {
  if (Number.isSafeInteger(count) && count > 0) return count;
  throw new RangeError(`A search needs a whole, positive number of ${what}, not ${count}.`);
}

/** The UCI commands for one search. Throws rather than let anything else reach the engine. */
export function searchCommands(request: SearchRequest): string[] {
  const only = request.searchMoves?.length ? ` searchmoves ${checkedMoves(request.searchMoves)}` : '';
  return [
    `setoption name MultiPV value ${checkedCount(request.lines ?? 1, 'lines')}`,
    `position fen ${checkedFen(request.startFen)} moves ${checkedMoves(request.moves)}`,
    `go nodes ${checkedCount(request.nodes, 'nodes')}${only}`,
  ];
}

/** Reads a search's output. The lines are those of its last report that holds scores and no bounds. */
export function readSearch(request: SearchRequest, output: readonly string[]): SearchResult {
  const first = sideToMove(request.startFen);
  const mover = request.moves.length % 2 === 0 ? first : opposite(first);
  const reports: { lines: Line[]; exact: boolean }[] = [];
  let nodes = 0;
  for (const text of output) {
    const [, rank, unit, value, bound, searched, moves] = INFO.exec(text) ?? [];
    if (!moves) continue;
    if (rank === '1') reports.push({ lines: [], exact: true });
    const report = reports.at(-1);
    if (!report) continue;
    const amount = mover === 'white' ? Number(value) : 0 - Number(value);
    report.lines.push({
      score: unit === 'cp' ? { cp: amount } : { mate: amount },
      moves: moves.trim().split(' '),
    });
    report.exact &&= !bound;
    nodes = Number(searched);
  }
  // A tiny budget can end before the first iteration does; a bound is then all that there is.
  const report = reports.findLast(({ exact }) => exact) ?? reports.at(-1);
  return { lines: report?.lines ?? [], nodes };
}
