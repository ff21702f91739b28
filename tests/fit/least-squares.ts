import { levenbergMarquardt } from 'ml-levenberg-marquardt';

export interface Problem<Sample, Key extends string> {
  samples: readonly Sample[];
  weight(sample: Sample): number;
  /** The prediction less the truth. */
  error(sample: Sample, parameters: Record<Key, number>): number;
  /** For each parameter: where to start, and the least and most that it may be. */
  ranges: Record<Key, readonly [start: number, least: number, most: number]>;
  /** Errors beyond this count for less than their square, so that a few odd games do not steer the fit. */
  outlier?: number;
}

/** The parameters with the least weighted error, to four significant digits. */
export function fit<Sample, Key extends string>(problem: Problem<Sample, Key>): Record<Key, number> {
  const { samples, ranges, outlier } = problem;
  const keys = Object.keys(ranges) as Key[];
  // The solver works on each parameter's place in its range, so that one step size suits them all.
  const place = (key: Key): number => (ranges[key][0] - ranges[key][1]) / (ranges[key][2] - ranges[key][1]);
  const valueAt = (key: Key, at = 0): number => ranges[key][1] + at * (ranges[key][2] - ranges[key][1]);
  const named = (places: number[], tidy = (value: number): number => value): Record<Key, number> =>
    Object.fromEntries(keys.map((key, index) => [key, tidy(valueAt(key, places[index]))])) as Record<
      Key,
      number
    >;

  function residual(sample: Sample, parameters: Record<Key, number>): number {
    const error = problem.error(sample, parameters);
    const softened = outlier ? error / (1 + (error / outlier) ** 2) ** 0.25 : error;
    return Math.sqrt(problem.weight(sample)) * softened;
  }

  const { parameterValues } = levenbergMarquardt(
    { x: [...samples.keys()], y: samples.map(() => 0) },
    (places) => {
      const parameters = named(places);
      return (index) => residual(samples[index] as Sample, parameters);
    },
    {
      initialValues: keys.map(place),
      minValues: keys.map(() => 0),
      maxValues: keys.map(() => 1),
      gradientDifference: 1e-5,
      damping: 100,
      maxIterations: 60,
    },
  );
  return named(parameterValues, (value) => Number(value.toPrecision(4)));
}
