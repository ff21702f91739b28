import { fenAfter, type Game, positionKey } from '../game/index.ts';
import { pointsLost } from '../scoring/index.ts';
import type { Analysis } from '../search/analysis.ts';
import { explainError } from '../tactics/index.ts';
import type { Engines, Priority } from '../uci/searcher.ts';
import type { Draft } from './draft.ts';
import { type Candidate, candidateErrors } from './errors.ts';
import { storedVerdict } from './grading.ts';
import { merit } from './merit.ts';
import type { GamePuzzle, PuzzleKind } from './puzzle.ts';
import { TOLERANCE } from './rules.ts';
import { Workshop } from './workshop.ts';

/** What an error must still lose after the deeper search: twice what a passing move may. */
const CONFIRMED_LOSS = 2 * TOLERANCE;

export interface PuzzleOptions {
  /** Mistakes make puzzles too, beside Blunders and Misses. */
  mistakes?: boolean;
  priority?: Priority;
  signal?: AbortSignal;
}

interface Choice {
  kind: PuzzleKind;
  draft: Draft;
  merit: number;
}

async function isConfirmed(error: Candidate, { kind, draft }: Choice, workshop: Workshop): Promise<boolean> {
  const { before, color, fenBefore, move } = error;
  const { puzzle, main } = draft;
  if (kind === 'punish') {
    // The review's score may rest on a repetition, which the survey does not see.
    const [alone] = await workshop.survey(fenBefore);
    return (
      pointsLost(before, main.score, color) >= CONFIRMED_LOSS &&
      pointsLost(alone.score, main.score, color) > TOLERANCE
    );
  }
  if (storedVerdict(puzzle, 0, move.uci)) return false;
  const { correct, line } = await workshop.grade(puzzle, move.uci);
  return (
    !correct && (puzzle.mateIn !== undefined || pointsLost(main.score, line.score, color) >= CONFIRMED_LOSS)
  );
}

/** Searches the more promising position first, and the other only if it still promises more. */
async function choose(error: Candidate, workshop: Workshop): Promise<Choice | undefined> {
  const prospects = await Promise.all(
    error.starts.map(async ({ kind, fen }) => {
      return { kind, fen, promise: merit(error, kind, fen, await workshop.survey(fen)) };
    }),
  );
  let chosen: Choice | undefined;
  for (const { kind, fen, promise } of prospects.sort((a, b) => b.promise - a.promise)) {
    if (chosen && chosen.merit >= promise) break;
    const draft = await workshop.draft(fen);
    if (!draft) continue;
    const choice = { kind, draft, merit: merit(error, kind, fen, draft.lines) };
    if (choice.merit > (chosen?.merit ?? 0) && (await isConfirmed(error, choice, workshop))) chosen = choice;
  }
  return chosen;
}

function explain(
  game: Game,
  error: Candidate,
  { kind, draft }: Choice,
): Pick<GamePuzzle, 'explanation' | 'motif'> {
  const earlier = game.moves[error.ply - 2];
  const { sentence, motif } = explainError({
    fen: error.fenBefore,
    played: error.move.uci,
    // Without the better moves, a punish puzzle's sentence is about the reply, as the puzzle is.
    best: kind === 'find' ? draft.main : { score: error.before, moves: [] },
    reply: kind === 'find' ? error.to.lines[0] : draft.main,
    previous: earlier && { fen: fenAfter(game, error.ply - 2), uci: earlier.uci },
  });
  const [answer = ''] = draft.puzzle.line;
  const namesAnswer = sentence.split(/[ ,.;]/).includes(answer);
  const addition = kind === 'find' ? `${answer} was the move.` : `The best reply is ${answer}.`;
  return { explanation: namesAnswer ? sentence : `${sentence} ${addition}`, motif };
}

/** Both sides' puzzles, in ply order, and the nodes searched for them. */
export async function findPuzzles(
  game: Game,
  analysis: Analysis,
  engines: Engines,
  { mistakes = false, priority, signal }: PuzzleOptions = {},
): Promise<{ puzzles: GamePuzzle[]; nodes: number }> {
  const workshop = new Workshop(engines, { priority, signal, owner: game });
  // Someone may still have to move in the last position of an unfinished game.
  const live = game.result === '*' ? positionKey(fenAfter(game, game.moves.length)) : undefined;
  const found = await Promise.all(
    candidateErrors(game, analysis, mistakes).map(async (error): Promise<GamePuzzle[]> => {
      const starts = error.starts.filter(({ fen }) => positionKey(fen) !== live);
      const choice = await choose({ ...error, starts }, workshop);
      if (!choice) return [];
      const { ply, color, label, move, loss } = error;
      const played = { san: move.san, uci: move.uci };
      const { kind, draft } = choice;
      return [
        { ply, color, kind, label, played, loss, ...explain(game, error, choice), puzzle: draft.puzzle },
      ];
    }),
  );
  return { puzzles: found.flat(), nodes: workshop.nodes };
}
