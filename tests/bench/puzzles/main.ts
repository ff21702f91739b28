import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { findPuzzles } from '@blunderdeck/engine/puzzles';
import { type Analysis, analyseGame } from '@blunderdeck/engine/search';
import { createEnginePool, type Engines } from '@blunderdeck/engine/uci';
import { dataFolder, referenceGames, type ScoredGame } from '../../fit/data-sets.ts';
import { everyMoveFigures } from './every-move.ts';
import { type Figure, misses, shown } from './figure.ts';
import { type Run, selectionFigures } from './selection.ts';

const USAGE =
  'pnpm run bench:puzzles <data folder> [--analyses <cache folder>] [--every-move] [--engines <count>]';

async function analysisOf({ id, game }: ScoredGame, engines: Engines, cache?: string): Promise<Analysis> {
  const file = cache && join(cache, `${id}.json`);
  if (file && existsSync(file)) return JSON.parse(readFileSync(file, 'utf8')).analysis;
  const analysis = await analyseGame(game, engines, { effort: 'standard' });
  if (file) writeFileSync(file, JSON.stringify({ game, analysis }));
  return analysis;
}

function print(columns: Record<string, Figure[]>): void {
  const rows: Record<string, Record<string, string>> = {};
  for (const [heading, figures] of Object.entries(columns)) {
    for (const figure of figures) rows[figure.name] = { ...rows[figure.name], [heading]: shown(figure) };
  }
  console.table(rows);
}

function enforce(figures: Figure[]): void {
  for (const { name } of figures.filter(misses)) {
    console.error(`Target missed: ${name}.`);
    process.exitCode = 1;
  }
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { analyses: { type: 'string' }, 'every-move': { type: 'boolean' }, engines: { type: 'string' } },
});
const games = referenceGames(dataFolder(positionals[0], USAGE));
const cache = values.analyses && dataFolder(values.analyses, USAGE);
if (cache) mkdirSync(cache, { recursive: true });
const engines = createEnginePool({ count: Number(values.engines ?? availableParallelism()) });

const runs: Run[] = [];
for (const scored of games) {
  const analysis = await analysisOf(scored, engines, cache);
  runs.push({ ...scored, analysis, ...(await findPuzzles(scored.game, analysis, engines)) });
  console.error(`Game ${runs.length} of ${games.length}`);
}

// The constants were chosen on the first, third, fifth… games.
const heldOut = runs.filter((_, index) => index % 2 === 1);
const whole = await selectionFigures(runs, engines);
print({ 'All games': whole, 'Held-out games': await selectionFigures(heldOut, engines) });
enforce(whole);

if (values['every-move']) {
  const heldOutFirst = [...new Set([...heldOut, ...runs])];
  const puzzles = heldOutFirst.flatMap((run) => run.puzzles.map(({ puzzle }) => puzzle));
  const figures = await everyMoveFigures(puzzles, engines);
  print({ 'Every legal first move': figures });
  enforce(figures);
}
await engines.close();
