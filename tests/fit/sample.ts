import type { ChesscomRow } from './data-sets.ts';

/** The lowest rating of each band. */
export const BANDS = [0, 800, 1200, 1600, 2000, 2400] as const;

const GAMES_PER_BAND = 100;

export function bandOf(rating: number): number {
  return BANDS.findLastIndex((lowest) => rating >= lowest);
}

/** Ids are hashes, so this splits any set of games by chance and the same way every time. */
export function isHeldOut(id: string): boolean {
  return Number.parseInt(id.slice(-6), 16) % 3 === 0;
}

/** Games from each band, by the players' mean rating, taken in turn so that any prefix is balanced. */
export function balancedSample(rows: readonly ChesscomRow[]): ChesscomRow[] {
  const shuffled = rows.toSorted((a, b) => a.id.localeCompare(b.id));
  const bands = BANDS.map((_, band) =>
    shuffled.filter(({ white, black }) => bandOf((white.rating + black.rating) / 2) === band),
  );
  return Array.from({ length: GAMES_PER_BAND }, (_, turn) =>
    bands.flatMap((games) => games[turn] ?? []),
  ).flat();
}
