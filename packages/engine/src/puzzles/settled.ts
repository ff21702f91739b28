import { type Game, positionKey } from '@blunderdeck/chess';
import type { Analysis } from '../search/analysis.ts';
import { repeatable } from '../search/claims.ts';
import type { Line } from '../uci/searcher.ts';
import { MAX_STEPS } from './rules.ts';

/** A review spends at least this on either side of an error, unless its effort is `quick`. */
export const SETTLED_NODES = 10_000;
/** The engine fades its scores as the fifty-move rule nears, and up to here that is slight. */
const MOST_QUIET_PLIES = 16;

function stopsShortOfMate({ score, moves }: Line): boolean {
  return 'mate' in score && moves.length < 2 * Math.min(MAX_STEPS, Math.abs(score.mate)) - 1;
}

/**
 * The review's best line after `plies`, where a puzzle can take it as its own. A site's scores do not compare with
 * this engine's, and a puzzle stands alone, so it has no use for a score that may rest on the game's history.
 */
export function settledLine(game: Game, { positions, ownScores }: Analysis, plies: number): Line | undefined {
  const { nodes = 0, tablebase, lines: [line] = [] } = positions[plies] ?? {};
  if (!line || !ownScores || tablebase || nodes < SETTLED_NODES || stopsShortOfMate(line)) return undefined;
  const keys = repeatable(game, plies).map(positionKey);
  return keys.length <= MOST_QUIET_PLIES && new Set(keys).size === keys.length ? line : undefined;
}
