import type { Engines, Searcher, SessionOptions } from '../uci/searcher.ts';
import { type Draft, draftPuzzle } from './draft.ts';
import type { Start } from './errors.ts';
import { type Grade, gradeMove, screenMove } from './grading.ts';
import type { Lines } from './lines.ts';
import type { Puzzle } from './puzzle.ts';
import { firstMoves, SURVEY } from './rivals.ts';

/**
 * The engine work for one game's puzzles. Each piece starts from an empty hash, so its result depends on no
 * other, and is done once: an error and the opponent's failure to punish it share a position.
 */
export class Workshop {
  readonly #engines: Engines;
  readonly #options: SessionOptions;
  readonly #surveys = new Map<string, Promise<Lines>>();
  readonly #drafts = new Map<string, Promise<Draft | undefined>>();

  constructor(engines: Engines, options: SessionOptions) {
    this.#engines = engines;
    this.#options = options;
  }

  survey(start: Start): Promise<Lines> {
    return this.#once(this.#surveys, start.fen, (engine) => firstMoves(start, engine, SURVEY));
  }

  draft(start: Start): Promise<Draft | undefined> {
    return this.#once(this.#drafts, start.fen, (engine) => draftPuzzle(start, engine));
  }

  screen(puzzle: Puzzle, uci: string): Promise<Grade> {
    return this.#engines.session((engine) => screenMove(puzzle, 0, uci, engine), this.#options);
  }

  grade(puzzle: Puzzle, uci: string): Promise<Grade> {
    return this.#engines.session((engine) => gradeMove(puzzle, 0, uci, engine), this.#options);
  }

  #once<T>(done: Map<string, Promise<T>>, fen: string, work: (engine: Searcher) => Promise<T>): Promise<T> {
    const result = done.get(fen) ?? this.#engines.session(work, this.#options);
    done.set(fen, result);
    return result;
  }
}
