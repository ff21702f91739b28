import type { Tally } from './compare.ts';
import { f1Score, rootMeanSquareError } from './truth.ts';

const LEAST_SAVING = 3.5;

/** The targets that `standard` misses against the baseline of the same run. A figure that is no number misses. */
export function missedTargets(standard: Tally, baseline: Tally): string[] {
  const met = {
    "an error no worse than the baseline's":
      rootMeanSquareError(standard.pairs) <= rootMeanSquareError(baseline.pairs),
    "an F1 no worse than the baseline's": f1Score(standard.pairs, 10) >= f1Score(baseline.pairs, 10),
    [`${LEAST_SAVING} times fewer nodes`]: baseline.nodes / standard.nodes >= LEAST_SAVING,
  };
  return Object.entries(met).flatMap(([target, holds]) => (holds ? [] : target));
}
