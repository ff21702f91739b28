// Tries the shipped scale, typical accuracy and rating guess on the games that no fit has seen.
import { accuracyOn } from '@blunderdeck/engine/review';
import { averageCentipawnLoss, estimatedRating, typicalAccuracy } from '@blunderdeck/engine/scoring';
import { fillCache } from '../fit/analysis-cache.ts';
import { chesscomRows, dataFolder } from '../fit/data-sets.ts';
import { BANDS, balancedSample, bandOf, isHeldOut } from '../fit/sample.ts';
import { type AnalysedSide, agreement, analysedSides, balancedMean } from '../fit/sides.ts';

/** As many as the shipped constants were drawn from. */
const GAMES = 480;
const LEAST_WITHIN_3 = 65;
const SCALES = ['chesscom', 'lichess', 'plain'] as const;

const rows = balancedSample(chesscomRows(dataFolder(process.argv[2], 'pnpm run check:scales <data folder>')))
  .slice(0, GAMES)
  .filter(({ id }) => isHeldOut(id));
await fillCache(rows);
const sides = analysedSides(rows);

const onScale = (scale: (typeof SCALES)[number], some: AnalysedSide[]): Record<string, number> =>
  agreement(some, ({ moves }) => accuracyOn(scale, moves));
const inBand = (band: number): AnalysedSide[] => sides.filter(({ rating }) => bandOf(rating) === band);
console.table(
  Object.fromEntries([
    ...SCALES.map((scale) => [scale, onScale(scale, sides)]),
    ...BANDS.map((lowest, band) => [`chesscom, from ${lowest}`, onScale('chesscom', inBand(band))]),
  ]),
);

const distance = (error: (side: AnalysedSide) => number): string =>
  balancedMean(sides, (side) => Math.abs(error(side))).toFixed(1);
const middle = balancedMean(sides, ({ rating }) => rating);
console.table({
  ...Object.fromEntries(
    SCALES.map((scale) => [
      `typical accuracy, ${scale}`,
      distance(
        ({ rating, timeClass, moves }) =>
          typicalAccuracy(scale, rating, timeClass) - accuracyOn(scale, moves),
      ),
    ]),
  ),
  'the rating guess': distance(({ rating, moves }) => estimatedRating(averageCentipawnLoss(moves)) - rating),
  [`always guessing ${middle.toFixed(0)}`]: distance(({ rating }) => middle - rating),
});

if (!((onScale('chesscom', sides)['% within 3'] ?? 0) >= LEAST_WITHIN_3)) {
  console.error(`Target missed: ${LEAST_WITHIN_3}% within 3 points.`);
  process.exitCode = 1;
}
