import type { Engines, Searcher, SessionOptions } from '../uci/searcher.ts';
import { bestLines, type Draft, draftPuzzle, type Lines, SURVEY } from './draft.ts';
import { type Grade, gradeMove } from './grading.ts';
import type { Puzzle } from './puzzle.ts';

/**
 * The engine work for one game's puzzles. Each piece starts from an empty hash, so its result depends on its
 * position alone, and is done once: an error and the opponent's failure to punish it share a position.
 */
export class Workshop {
  nodes = 0;
  readonly #engines: Engines;
  readonly #options: SessionOptions;
  readonly #surveys = new Map<string, Promise<Lines>>();
  readonly #drafts = new Map<string, Promise<Draft | undefined>>();

  constructor(engines: Engines, options: SessionOptions) {
    this.#engines = engines;
    this.#options = options;
  }

  survey(fen: string): Promise<Lines> {
    return this.#once(this.#surveys, fen, (engine) => bestLines(fen, engine, SURVEY));
  }

  draft(fen: string): Promise<Draft | undefined> {
    return this.#once(this.#drafts, fen, (engine) => draftPuzzle(fen, engine));
  }

  grade(puzzle: Puzzle, uci: string): Promise<Grade> {
    return this.#run((engine) => gradeMove(puzzle, 0, uci, engine));
  }

  #once<T>(done: Map<string, Promise<T>>, fen: string, work: (engine: Searcher) => Promise<T>): Promise<T> {
    const result = done.get(fen) ?? this.#run(work);
    done.set(fen, result);
    return result;
  }

  async #run<T>(work: (engine: Searcher) => Promise<T>): Promise<T> {
    // A session can be cut short and run again, so only the run that finishes is counted.
    const { value, nodes } = await this.#engines.session(async (engine) => {
      let nodes = 0;
      const value = await work({
        async search(request) {
          const result = await engine.search(request);
          nodes += result.nodes;
          return result;
        },
      });
      return { value, nodes };
    }, this.#options);
    this.nodes += nodes;
    return value;
  }
}
