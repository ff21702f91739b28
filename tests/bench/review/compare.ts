import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScoredGame } from '../../fit/data-sets.ts';
import { type Cost, measured } from './cpu.ts';
import { f1Score, type LossPair, lossPairs, recall, rootMeanSquareError } from './truth.ts';
import type { Analyser } from './uniform.ts';

export interface Tally extends Cost {
  /** For the review, its reasons and its puzzles. */
  nodes: number;
  reasonNodes: number;
  puzzleNodes: number;
  pairs: LossPair[];
}

function rounded(value: number, digits: number): number {
  return Number(value.toFixed(digits));
}

function cpu({ engineCpu, ownCpu }: Cost): number {
  return engineCpu + ownCpu;
}

function row(tally: Tally, first: Tally, games: number): Record<string, number> {
  return {
    'CPU s/game': rounded(cpu(tally) / games, 2),
    'wall s/game': rounded(tally.wall / games, 2),
    'knodes/game': rounded(tally.nodes / games / 1000, 0),
    'for reasons': rounded(tally.reasonNodes / games / 1000, 0),
    'for puzzles': rounded(tally.puzzleNodes / games / 1000, 0),
    error: rounded(rootMeanSquareError(tally.pairs), 3),
    'F1 at 10': rounded(f1Score(tally.pairs, 10), 3),
    '20+ seen as 10+': rounded(recall(tally.pairs, 20, 10), 3),
    '20+ seen as 20+': rounded(recall(tally.pairs, 20, 20), 3),
    '% CPU outside': rounded((100 * tally.ownCpu) / cpu(tally), 1),
    'x fewer nodes': rounded(first.nodes / tally.nodes, 2),
    'x less CPU': rounded(cpu(first) / cpu(tally), 2),
  };
}

/** The settings take turns on each game, so that a noisy machine is as noisy for all. Ratios are to the first. */
export async function compare(
  games: readonly ScoredGame[],
  analysers: ReadonlyMap<string, Analyser>,
  saveTo?: string,
): Promise<Map<string, Tally>> {
  const entries = [...analysers].map(([name, analyser]) => {
    const tally: Tally = {
      engineCpu: 0,
      ownCpu: 0,
      wall: 0,
      nodes: 0,
      reasonNodes: 0,
      puzzleNodes: 0,
      pairs: [],
    };
    return { name, analyser, tally };
  });
  for (const [number, scored] of games.entries()) {
    console.error(`Game ${number + 1} of ${games.length}`);
    for (const { name, analyser, tally } of entries) {
      const { value, cost } = await measured(() => analyser.analyse(scored.game));
      const { analysis, puzzleNodes } = value;
      for (const key of ['engineCpu', 'ownCpu', 'wall'] as const) tally[key] += cost[key];
      tally.nodes += analysis.nodes + (analysis.reasonNodes ?? 0) + puzzleNodes;
      tally.reasonNodes += analysis.reasonNodes ?? 0;
      tally.puzzleNodes += puzzleNodes;
      tally.pairs.push(...lossPairs(scored, analysis));
      if (!saveTo) continue;
      mkdirSync(join(saveTo, name), { recursive: true });
      writeFileSync(join(saveTo, name, `${scored.id}.json`), JSON.stringify({ game: scored.game, analysis }));
    }
  }
  const first = entries[0]?.tally;
  if (!first?.pairs.length) throw new Error('Those options leave no moves to compare.');
  console.log(`${games.length} games, ${first.pairs.length} moves outside Book`);
  console.table(
    Object.fromEntries(entries.map(({ name, tally }) => [name, row(tally, first, games.length)])),
  );
  return new Map(entries.map(({ name, tally }) => [name, tally]));
}
