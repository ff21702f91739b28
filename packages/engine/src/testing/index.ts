import type { Score } from '@blunderdeck/chess';
import { fenAfter, type Game, type GameDetails, gameFromMoves } from '@blunderdeck/chess';
import type { Analysis } from '../search/analysis.ts';
import type { Line } from '../uci/searcher.ts';

/** Centipawns or a score, and then moves in SAN. */
type ScriptedLine = [score: number | Score, moves?: string];

export function uciLine(fen: string, sans: string): string[] {
  return gameFromMoves(sans.split(' '), { startFen: fen }).moves.map((move) => move.uci);
}

function lineOf(fen: string, [score, sans]: ScriptedLine): Line {
  return { score: typeof score === 'number' ? { cp: score } : score, moves: sans ? uciLine(fen, sans) : [] };
}

/** A finished game with an analysis written out: for each position a bare score, or its lines, best first. */
export function scripted(
  sans: string,
  script: (number | Score | ScriptedLine[])[],
  { theoryPlies = 0, ...details }: GameDetails & { theoryPlies?: number } = {},
): [Game, Analysis] {
  const game = gameFromMoves(sans.split(' '), { result: '1-0', ...details });
  const positions = script.map((entry, plies) => {
    const written: ScriptedLine[] = Array.isArray(entry) ? entry : [[entry]];
    const lines = written.map((line) => lineOf(fenAfter(game, plies), line));
    return {
      score: lines[0]?.score ?? { cp: 0 },
      lines: lines.filter((line) => line.moves.length > 0),
      nodes: 0,
    };
  });
  return [game, { engine: 'Script', effort: 'standard', positions, theoryPlies, nodes: 0 }];
}

export const SCHOLAR = 'e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#';
export const SCHOLAR_SCRIPT: Parameters<typeof scripted>[1] = [
  20,
  20,
  20,
  10,
  10,
  [[-30, 'g6 Qf3']],
  [[{ mate: 1 }, 'Qxf7#']],
  { mate: 0, winner: 'white' },
];
