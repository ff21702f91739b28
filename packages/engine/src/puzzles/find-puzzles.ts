import { fenAfter, type Game } from '../game/index.ts';
import type { Analysis } from '../search/analysis.ts';
import { explainError } from '../tactics/index.ts';
import type { Engines, Priority } from '../uci/searcher.ts';
import { type Choice, choosePuzzle } from './choice.ts';
import { countingNodes } from './counting.ts';
import { type Candidate, candidateErrors } from './errors.ts';
import type { GamePuzzle } from './puzzle.ts';
import { Workshop } from './workshop.ts';

export interface PuzzleOptions {
  /** Mistakes make puzzles too, beside Blunders and Misses. */
  mistakes?: boolean;
  priority?: Priority;
  signal?: AbortSignal;
}

function gamePuzzle(game: Game, error: Candidate, { kind, draft }: Choice): GamePuzzle {
  const { ply, color, label, move, loss } = error;
  const { puzzle, main } = draft;
  const earlier = game.moves[ply - 2];
  const { sentence, motif } = explainError({
    fen: error.fenBefore,
    played: move.uci,
    // Without the better moves, a punish puzzle's sentence is about the reply, as the puzzle is.
    best: kind === 'find' ? main : { score: error.before, moves: [] },
    reply: kind === 'find' ? error.to.lines[0] : main,
    previous: earlier && { fen: fenAfter(game, ply - 2), uci: earlier.uci },
  });
  const [answer = ''] = puzzle.line;
  const closing = kind === 'find' ? `${answer} was the move.` : `The reply is ${answer}.`;
  const explanation = sentence.split(/[ ,.;]/).includes(answer) ? sentence : `${sentence} ${closing}`;
  return {
    ply,
    color,
    kind,
    label,
    played: { san: move.san, uci: move.uci },
    loss,
    explanation,
    motif,
    puzzle,
  };
}

/** Both sides' puzzles, in ply order, and the nodes searched for them. */
export async function findPuzzles(
  game: Game,
  analysis: Analysis,
  engines: Engines,
  { mistakes = false, priority, signal }: PuzzleOptions = {},
): Promise<{ puzzles: GamePuzzle[]; nodes: number }> {
  const counter = countingNodes(engines);
  const workshop = new Workshop(counter, { priority, signal, owner: game });
  const found = await Promise.all(
    candidateErrors(game, analysis, mistakes).map(async (error) => {
      const choice = await choosePuzzle(error, workshop);
      return choice ? [gamePuzzle(game, error, choice)] : [];
    }),
  );
  return { puzzles: found.flat(), nodes: counter.nodes };
}
