import { parseArgs } from 'node:util';
import { dataFolder, lichessGames, referenceGames, typedPath } from '../../fit/data-sets.ts';
import { compare } from './compare.ts';
import { SETTINGS } from './settings.ts';
import { speedup } from './speedup.ts';
import { missedTargets } from './targets.ts';
import type { Analyser } from './uniform.ts';

const USAGE = `pnpm run bench:review <data folder> [options]
  --settings a,b   of ${Object.keys(SETTINGS).join(', ')}; all by default
  --lichess        the games that Lichess analysed, in place of the reference games
  --from K --every N --count M   M games: game K (from 0), and every Nth after it
  --cores N        engines for the product; 2 by default
  --speedup        time one core against --cores, in place of the comparison
  --save FOLDER    keep each analysis`;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    settings: { type: 'string', default: Object.keys(SETTINGS).join(',') },
    lichess: { type: 'boolean' },
    from: { type: 'string', default: '0' },
    every: { type: 'string', default: '1' },
    count: { type: 'string', default: 'Infinity' },
    cores: { type: 'string', default: '2' },
    speedup: { type: 'boolean' },
    save: { type: 'string' },
  },
});

const folder = dataFolder(positionals[0], USAGE);
const cores = Number(options.cores);
const games = (options.lichess ? lichessGames(folder) : referenceGames(folder))
  .slice(Number(options.from))
  .filter((_, index) => index % Number(options.every) === 0)
  .slice(0, Number(options.count));

if (options.speedup) {
  await speedup(games, cores);
} else {
  const analysers = new Map<string, Analyser>();
  for (const name of options.settings.split(',')) {
    const start = SETTINGS[name];
    if (!start) throw new Error(`There is no setting called ${name}.\n${USAGE}`);
    analysers.set(name, await start(cores));
  }
  const tallies = await compare(games, analysers, options.save && typedPath(options.save));
  await Promise.all([...analysers.values()].map((analyser) => analyser.close()));
  const [standard, baseline] = [tallies.get('standard'), tallies.get('baseline')];
  if (!standard || !baseline) console.log('Targets are judged only when both baseline and standard are run.');
  for (const target of standard && baseline ? missedTargets(standard, baseline) : []) {
    console.error(`Target missed: ${target}.`);
    process.exitCode = 1;
  }
}
