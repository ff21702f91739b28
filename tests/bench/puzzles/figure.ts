/** A count, or a share of `of` with its target in per cent. */
export interface Figure {
  name: string;
  count: number;
  of?: number;
  atLeast?: number;
  under?: number;
}

export function share<T>(items: readonly T[], test: (item: T) => unknown): Pick<Figure, 'count' | 'of'> {
  return { count: items.filter(test).length, of: items.length };
}

function percent({ count, of = 0 }: Figure): number {
  return of === 0 ? 0 : (100 * count) / of;
}

/** An empty sample meets no target. */
export function misses(figure: Figure): boolean {
  if (!figure.of) return (figure.atLeast ?? figure.under) !== undefined;
  return percent(figure) < (figure.atLeast ?? 0) || percent(figure) >= (figure.under ?? Infinity);
}

export function shown(figure: Figure): string {
  const count = figure.count.toLocaleString('en');
  if (figure.of === undefined) return count;
  return `${percent(figure).toFixed(1)}% (${count} of ${figure.of.toLocaleString('en')})`;
}
