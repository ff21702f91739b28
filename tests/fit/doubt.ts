// Fits the measure of doubt: the sharing of nodes that would leave the least squared error in the losses.
import { availableParallelism } from 'node:os';
import { cappedCentipawns, winChance } from '@blunderdeck/chess';
import { theoryPlies } from '@blunderdeck/engine/openings';
import { moveLosses } from '@blunderdeck/engine/review';
import { type Assessment, doubtOf, doubts, type Signs, signsOfDoubt } from '@blunderdeck/engine/search';
import { createEnginePool } from '@blunderdeck/engine/uci';
import { dataFolder, lichessGames, type ScoredGame } from './data-sets.ts';
import { fit } from './least-squares.ts';
import { shallowViews } from './shallow-searches.ts';

/** Squared error falls as the nodes to this power: four times the nodes take off about a quarter of the error. */
const DECAY = 0.45;
/** The rest of a loss's error is put down to the position after the move. */
const OWN_SHARE = 2 / 3;
const MOST_ERROR = 20;

interface Sample {
  signs: Signs;
  /** The position's part of the squared error of the losses beside it, scaled to a search of 10,000 nodes. */
  blame: number;
}

/** Lichess's older engines count a large lead lower, so each game's scores are put on this engine's scale. */
function rescaled({ deep }: ScoredGame, own: Assessment[]): ScoredGame['deep']['positions'] {
  type Scale = Record<'all' | 'large', number>;
  const scaled = deep.positions.map((position) => ({ all, large }: Scale) => {
    const cp = cappedCentipawns(position.score);
    const score = { cp: all * cp * (1 + large * Math.tanh((cp / 300) ** 2)) };
    return 'mate' in position.score ? position : { ...position, score };
  });
  const scale = fit({
    samples: own.flatMap(({ score }, index) => (scaled[index] ? { score, theirs: scaled[index] } : [])),
    weight: () => 1,
    error: ({ score, theirs }, tried: Scale) => winChance(theirs(tried).score) - winChance(score),
    ranges: { all: [1, 0.85, 1.15], large: [0.3, 0, 0.6] },
    outlier: 2,
  });
  return scaled.map((position) => position(scale));
}

function samplesOf(scored: ScoredGame, views: Assessment[][]): Sample[] {
  const book = theoryPlies(scored.game);
  const deep = moveLosses(scored.game, {
    positions: rescaled(scored, views.at(-1) ?? []),
    theoryPlies: book,
  });
  return views.flatMap((positions) => {
    const squares = moveLosses(scored.game, { positions, theoryPlies: book }).map(
      ({ loss }, index) => Math.min(MOST_ERROR, Math.abs(loss - (deep[index]?.loss ?? 0))) ** 2,
    );
    const open = doubts(positions, book);
    return signsOfDoubt(positions).flatMap((signs, index) => {
      const { score, nodes } = positions[index] as Assessment;
      const share = OWN_SHARE * (squares[index] ?? 0) + (1 - OWN_SHARE) * (squares[index - 1] ?? 0);
      return open[index] && 'cp' in score ? { signs, blame: share * (nodes / 10_000) ** DECAY } : [];
    });
  });
}

/** Signed, and its square is how far error and nodes together are above the least that they could be. */
function regret({ blame }: Sample, nodes: number): number {
  const cost = (spent: number): number => (blame * spent ** -DECAY) / DECAY + spent;
  const ideal = Math.max(blame, 1e-9) ** (1 / (1 + DECAY));
  return Math.sign(nodes - ideal) * Math.sqrt(Math.max(0, cost(nodes) - cost(ideal)));
}

/** The error that the model expects of sharing nodes so, against sharing the same nodes evenly. */
function errorLeft(samples: Sample[], doubt: (signs: Signs) => number): string {
  const mean = (value: (sample: Sample) => number): number =>
    samples.reduce((sum, sample) => sum + value(sample), 0) / samples.length;
  const usual = mean(({ signs }) => doubt(signs));
  const left = mean(({ signs, blame }) => blame * (doubt(signs) / usual) ** -DECAY);
  return Math.sqrt(left / mean(({ blame }) => blame)).toFixed(3);
}

// The odd games, and the reference games, are left for the benchmarks.
const games = lichessGames(dataFolder(process.argv[2], 'pnpm run fit:doubt <data folder>')).filter(
  (_, index) => index % 2 === 0,
);
const engines = createEnginePool({ count: availableParallelism() });
const samples: Sample[] = [];
for (const [index, scored] of games.entries()) {
  console.error(`Game ${index + 1} of ${games.length}`);
  samples.push(...samplesOf(scored, await shallowViews(scored, engines)));
}
await engines.close();

const ranges = Object.fromEntries(Object.keys(samples[0]?.signs ?? {}).map((name) => [name, [0, -2, 2]]));
const { unit: _, ...weights } = fit<Sample, keyof Signs | 'unit'>({
  samples,
  weight: () => 1,
  error: (sample, { unit, ...tried }) => regret(sample, unit * doubtOf(sample.signs, tried)),
  ranges: { ...(ranges as Record<keyof Signs, [number, number, number]>), unit: [2, 0.1, 5] },
});
console.log('DOUBT_WEIGHTS =', weights);
console.log(
  `Expected error on these games, against even shares: ${errorLeft(samples, (signs) => doubtOf(signs, weights))}`,
);
console.log(`With today's weights: ${errorLeft(samples, doubtOf)}`);
