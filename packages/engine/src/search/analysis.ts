import type { Score } from '@blunderdeck/chess';
import type { Praise, Reason } from '../reasons/reason.ts';
import type { Line } from '../uci/searcher.ts';

export const EFFORTS = ['quick', 'standard', 'deep'] as const;
export type Effort = (typeof EFFORTS)[number];

/** Raised whenever the same game and engine would give another analysis. */
export const SEARCH_VERSION = 3;

/** For the side to move, with the fifty-move rule counted. */
export type Outcome = 'win' | 'draw' | 'loss';

export interface PositionAnalysis {
  /** The best estimate of the position. */
  score: Score;
  /**
   * Best first, and comparable with each other. A second line, when present, is the best alternative.
   * Empty where the game is over on the board, and may be empty where nothing needed searching.
   */
  lines: Line[];
  nodes: number;
  tablebase?: Outcome;
}

/** What the board shows of one move, on any scale. Working it out is too slow to repeat at each showing. */
export interface MoveNote {
  /** In SAN: the engine's move where it is another, and for an error the line that follows it. */
  better?: string[];
  reason?: Reason;
  praise?: Praise;
  miss?: boolean;
  dropsQueen?: boolean;
  /** It tells of the game's last position, so an unfinished game's review must do without it. */
  reachesEnd?: boolean;
}

/** What the engine found for a game. Plain JSON, stored once for each game and effort. */
export interface Analysis {
  engine: string;
  /** Of the search that made it. Release 0.1.0 stored none, and its search is 1. */
  version?: number;
  effort: Effort;
  /** `positions[i]` is the position after `i` plies. */
  positions: PositionAnalysis[];
  /** No score is a site's. Searches before version 3 do not say. */
  ownScores?: boolean;
  /** The length of the unbroken run of known opening moves from the start. */
  theoryPlies: number;
  nodes: number;
  /** Searched for the errors' reasons, beside `nodes`. */
  reasonNodes?: number;
  /** One for each move. Release 0.1.0 stored none. */
  notes?: MoveNote[];
}

/** A site's own analysis of the position after each ply; entry 0 follows the first move. */
export interface SiteEvaluation {
  score: Score;
  /** The better line that the site gave for the move just played, in UCI. */
  betterLine?: string[];
}

/** Knowledge from outside. Each gives `undefined` when it has no answer or cannot be reached. */
export interface Lookups {
  tablebase?(fen: string): Promise<TablebaseEntry | undefined>;
  masterGames?(fen: string): Promise<number | undefined>;
}

export interface TablebaseEntry {
  outcome: Outcome;
  /** Every legal move, best first, with its outcome for the side that plays it. */
  moves: { uci: string; outcome: Outcome }[];
}
