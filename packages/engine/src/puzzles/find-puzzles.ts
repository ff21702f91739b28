import type { Game } from '@blunderdeck/chess';
import { withNotes } from '../review/index.ts';
import type { Analysis } from '../search/analysis.ts';
import { countingNodes } from '../search/counting.ts';
import type { Engines, Priority } from '../uci/searcher.ts';
import { choosePuzzle } from './choice.ts';
import { candidateErrors } from './errors.ts';
import { taught } from './lesson.ts';
import type { GamePuzzle } from './puzzle.ts';
import { Workshop } from './workshop.ts';

export interface PuzzleOptions {
  /** Mistakes make puzzles too, beside Blunders and Misses. */
  mistakes?: boolean;
  priority?: Priority;
  signal?: AbortSignal;
}

/** Both sides' puzzles, in ply order, and the nodes searched for them. The result plays no part: see `puzzlesFor`. */
export async function findPuzzles(
  game: Game,
  analysis: Analysis,
  engines: Engines,
  { mistakes = false, priority, signal }: PuzzleOptions = {},
): Promise<{ puzzles: GamePuzzle[]; nodes: number }> {
  const counter = countingNodes(engines);
  const workshop = new Workshop(counter, { priority, signal, owner: game });
  const found = await Promise.all(
    candidateErrors(game, await withNotes(game, analysis), mistakes).map(async (error) => {
      const choice = await choosePuzzle(error, workshop);
      if (!choice) return [];
      const { ply, color, label, move, loss } = error;
      const { kind, puzzle } = choice;
      const played = { san: move.san, uci: move.uci };
      return [taught({ ply, color, kind, label, played, loss, puzzle }, error.reason)];
    }),
  );
  return { puzzles: found.flat(), nodes: counter.nodes };
}
