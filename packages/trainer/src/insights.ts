import type { Phase } from '@blunderdeck/engine/review';
import type { Motif } from '@blunderdeck/engine/tactics';

export const GAMES_FOR_INSIGHTS = 5;
const ERRORS_FOR_A_PATTERN = 4;
const GAMES_FOR_AN_OPENING = 3;

export interface GameErrors {
  /** The family, such as `Sicilian Defense`. */
  opening?: string;
  errors: { motif?: Motif; phase: Phase; timeTrouble: boolean }[];
}

export type Insight =
  | { kind: 'motif'; motif: Motif; share: number }
  | { kind: 'phase'; phase: Phase; share: number }
  | { kind: 'time-trouble'; share: number }
  | { kind: 'opening'; opening: string; errorsPerGame: number; elsewhere: number };

function commonest<Value>(values: (Value | undefined)[], leastShare: number): [Value, number] | undefined {
  const [value, group] =
    [...Map.groupBy(values, (each) => each)]
      .filter(([each]) => each !== undefined)
      .sort((a, b) => b[1].length - a[1].length)[0] ?? [];
  if (value === undefined || !group || group.length < ERRORS_FOR_A_PATTERN) return undefined;
  const share = group.length / values.length;
  return share >= leastShare ? [value, share] : undefined;
}

function errorsPerGame(games: readonly GameErrors[]): number {
  return games.reduce((sum, game) => sum + game.errors.length, 0) / games.length;
}

function worstOpening(games: readonly GameErrors[]): Insight | undefined {
  return [...Map.groupBy(games, (game) => game.opening)]
    .flatMap(([opening, played]) => {
      const others = games.filter((game) => game.opening !== opening);
      if (!opening || Math.min(played.length, others.length) < GAMES_FOR_AN_OPENING) return [];
      const figures = { errorsPerGame: errorsPerGame(played), elsewhere: errorsPerGame(others) };
      const standsOut = figures.errorsPerGame >= Math.max(1.5 * figures.elsewhere, figures.elsewhere + 1);
      return standsOut ? [{ kind: 'opening' as const, opening, ...figures }] : [];
    })
    .sort((a, b) => b.errorsPerGame - a.errorsPerGame)[0];
}

/** What repeats in a player's errors. Nothing is said on too little evidence. */
export function findInsights(games: readonly GameErrors[]): Insight[] {
  if (games.length < GAMES_FOR_INSIGHTS) return [];
  const errors = games.flatMap((game) => game.errors);
  const motif = commonest(
    errors.map((error) => error.motif),
    0.2,
  );
  const phase = commonest(
    errors.map((error) => error.phase),
    0.5,
  );
  const rushed = commonest(
    errors.map((error) => error.timeTrouble || undefined),
    0.25,
  );
  const insights: (Insight | undefined)[] = [
    motif && { kind: 'motif', motif: motif[0], share: motif[1] },
    phase && { kind: 'phase', phase: phase[0], share: phase[1] },
    rushed && { kind: 'time-trouble', share: rushed[1] },
    worstOpening(games),
  ];
  return insights.filter((insight) => insight !== undefined);
}
