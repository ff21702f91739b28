import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { positionKey } from '@blunderdeck/chess';
import { findPuzzles, type Puzzle } from '@blunderdeck/engine/puzzles';
import { type Analysis, analyseGame } from '@blunderdeck/engine/search';
import { createEnginePool, type Engines } from '@blunderdeck/engine/uci';
import {
  chesscomGame,
  chesscomRows,
  dataFolder,
  referenceGames,
  type ScoredGame,
  typedPath,
} from '../../fit/data-sets.ts';
import { balancedSample, isHeldOut } from '../../fit/sample.ts';
import { everyMoveFigures } from './every-move.ts';
import { type Figure, misses, shown } from './figure.ts';
import { type Run, selectionFigures } from './selection.ts';

const USAGE =
  'pnpm run bench:puzzles <data folder> [--every-move] [--analyses <cache folder>] [--engines <count>]';
const CHECKED_PUZZLES = 150;

async function analysisOf(
  { id, game }: Omit<ScoredGame, 'deep'>,
  engines: Engines,
  cache?: string,
): Promise<Analysis> {
  const file = cache && join(cache, `${id}.json`);
  if (file && existsSync(file)) return JSON.parse(readFileSync(file, 'utf8')).analysis;
  const analysis = await analyseGame(game, engines, { effort: 'standard' });
  if (file) writeFileSync(file, JSON.stringify({ game, analysis }));
  return analysis;
}

function report(figures: Figure[]): void {
  console.table(Object.fromEntries(figures.map((figure) => [figure.name, shown(figure)])));
  for (const { name } of figures.filter(misses)) {
    console.error(`Target missed: ${name}.`);
    process.exitCode = 1;
  }
}

/** The constants were chosen on the first, third, fifth… games. */
function heldOut<T>(games: T[]): T[] {
  return games.filter((_, index) => index % 2 === 1);
}

async function benchSelection(games: ScoredGame[], engines: Engines, cache?: string): Promise<Figure[]> {
  const runs: Run[] = [];
  for (const scored of games) {
    const analysis = await analysisOf(scored, engines, cache);
    runs.push({ ...scored, analysis, ...(await findPuzzles(scored.game, analysis, engines)) });
    console.error(`Game ${runs.length} of ${games.length}`);
  }
  return selectionFigures(runs, engines);
}

/** The first puzzles of Chess.com games of all levels that are held out of every fit. */
async function benchGrading(folder: string, engines: Engines, cache?: string): Promise<Figure[]> {
  const reference = new Set(referenceGames(folder).map(({ id }) => id));
  const rows = chesscomRows(folder).filter(({ id }) => isHeldOut(id) && !reference.has(id));
  const puzzles = new Map<string, Puzzle>();
  for (const row of balancedSample(rows)) {
    if (puzzles.size >= CHECKED_PUZZLES) break;
    const game = chesscomGame(row);
    const analysis = await analysisOf({ id: row.id, game }, engines, cache);
    for (const { puzzle } of (await findPuzzles(game, analysis, engines)).puzzles) {
      puzzles.set(positionKey(puzzle.steps[0].fen), puzzle);
    }
    console.error(`${puzzles.size} puzzles`);
  }
  return everyMoveFigures([...puzzles.values()].slice(0, CHECKED_PUZZLES), engines);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { analyses: { type: 'string' }, 'every-move': { type: 'boolean' }, engines: { type: 'string' } },
});
const folder = dataFolder(positionals[0], USAGE);
const cache = values.analyses && typedPath(values.analyses);
if (cache) mkdirSync(cache, { recursive: true });
const engines = createEnginePool({ count: Number(values.engines ?? availableParallelism()) });

report(
  values['every-move']
    ? await benchGrading(folder, engines, cache)
    : await benchSelection(heldOut(referenceGames(folder)), engines, cache),
);
await engines.close();
