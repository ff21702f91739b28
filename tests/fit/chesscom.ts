import { parseArgs } from 'node:util';
import { chesscomAccuracy } from '@blunderdeck/engine/scoring';
import { fillCache } from './analysis-cache.ts';
import { chesscomRows, dataFolder } from './data-sets.ts';
import { fit } from './least-squares.ts';
import { balancedSample } from './sample.ts';
import { type AnalysedSide, agreement, analysedSides, bandWeights, fitting, heldOut } from './sides.ts';

const USAGE = 'pnpm run fit:chesscom <data folder> [--games N]';
const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '600' } },
});

const sample = balancedSample(chesscomRows(dataFolder(positionals[0], USAGE))).slice(
  0,
  Number(options.games),
);
await fillCache(sample);
const sides = analysedSides(sample);

const parameters = fit({
  samples: fitting(sides),
  weight: bandWeights(fitting(sides)),
  error: ({ moves, siteAccuracy }: AnalysedSide, tried) => chesscomAccuracy(moves, tried) - siteAccuracy,
  ranges: {
    slope: [0.001, 0.0003, 0.004],
    cap: [1100, 500, 2500],
    mateBonus: [150, 0, 1000],
    decay: [0.3, 0.02, 1.5],
    ceiling: [95, 70, 100],
    floor: [0.5, 0, 30],
    exponent: [0.45, 0.05, 1],
    bookWeight: [1, 0.2, 3],
  },
  outlier: 4,
});

const fitted = ({ moves }: AnalysedSide): number => chesscomAccuracy(moves, parameters);

console.log(`${sample.length} games. CHESSCOM_PARAMETERS =`, parameters);
console.table({
  'fitted games': agreement(fitting(sides), fitted),
  'held out': agreement(heldOut(sides), fitted),
});

// Sides come in pairs. An error that both share is the game's, and no formula over one side's moves removes it.
const errors = sides.map((side) => fitted(side) - side.siteAccuracy);
const shared = errors.reduce((sum, error, index) => sum + error * (errors[index ^ 1] ?? 0), 0);
const total = errors.reduce((sum, error) => sum + error ** 2, 0);
console.log(
  `${((100 * shared) / total).toFixed(0)}% of the squared error is shared by both sides of a game.`,
);
