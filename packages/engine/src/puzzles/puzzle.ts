import type { Color, Move, Score } from '@blunderdeck/chess';
import type { Reason } from '../reasons/reason.ts';
import type { Motif } from '../tactics/motif.ts';

export type PuzzleKind = 'find' | 'punish';

/** One of the solver's turns. */
export interface PuzzleStep {
  fen: string;
  /** Of this position, with best play. */
  score: Score;
  /** The good moves that are known without a search, in UCI. The first is the main line's. */
  answers: string[];
  /** The bot's reply to the main answer, which leads to the next step. Absent on the last step. */
  reply?: Move;
}

/** Plain JSON. */
export interface Puzzle {
  steps: [PuzzleStep, ...PuzzleStep[]];
  /** The main line from the first step, in SAN. */
  line: string[];
  motif?: Motif;
  /** Set in a mate puzzle. The solver must be told, since a slower win fails. */
  mateIn?: number;
  /** The points that the best wrong first move loses: the more, the clearer. Absent in a mate puzzle. */
  gap?: number;
  /** In a `find` puzzle: the move that was played. It fails on the review's deeper word, whatever a search says. */
  error?: { uci: string; verdict: AnswerVerdict };
}

interface PuzzledError {
  ply: number;
  /** Who erred. The solver of a `punish` puzzle plays the other side. */
  color: Color;
  kind: PuzzleKind;
  /** On the `lichess` thresholds. */
  label: 'blunder' | 'miss' | 'mistake';
  played: Move;
  loss: number;
  /** The tactic behind the error. Unlike the puzzle's own, it may be the one that the solver must prevent. */
  motif?: Motif;
  puzzle: Puzzle;
}

/** One game's error, with the puzzle that it makes. Release 0.1.0 stored a sentence in place of the reason. */
export type GamePuzzle = PuzzledError &
  ({ reason: Reason; explanation?: undefined } | { reason?: undefined; explanation: string });

/** Plain JSON, so that a searched verdict is remembered. */
export interface AnswerVerdict {
  correct: boolean;
  /** For a wrong move: what follows it, in SAN, starting with the opponent's reply. May be empty. */
  refutation: string[];
  /** For a wrong move: it leaves the solver winning, and only passes up something quicker or bigger. */
  stillWins?: boolean;
}
