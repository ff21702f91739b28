import { pointsLost } from '@blunderdeck/chess';
import type { Draft } from './draft.ts';
import type { Candidate, Start } from './errors.ts';
import { failing, storedVerdict } from './grading.ts';
import { pliesToGain } from './lines.ts';
import { MERIT, meritOf } from './merit.ts';
import { isMereReaction } from './obvious.ts';
import type { Puzzle, PuzzleKind } from './puzzle.ts';
import { PLAIN_LOSS, passes, shortMate, TOLERANCE } from './rules.ts';
import { SETTLED_NODES } from './settled.ts';
import type { Workshop } from './workshop.ts';

/** Between positions of equal merit, the player's own decision is the better lesson. */
const PREFERENCE: Record<PuzzleKind, number> = { find: 0.5, punish: 0 };
/** Scores are least sure where the answer wins nothing, so there the error must prove a full Blunder. */
const QUIET_LOSS = 15;

export interface Choice {
  kind: PuzzleKind;
  puzzle: Puzzle;
}

/** The puzzle as it will be set, if the error is still one without the game's history. */
async function confirmed(
  error: Candidate,
  { kind }: Start,
  draft: Draft,
  workshop: Workshop,
): Promise<Puzzle | undefined> {
  const { before, color, move, starts } = error;
  const { puzzle, main } = draft;
  const { fen, score } = puzzle.steps[0];
  const needed = pliesToGain(fen, main) === undefined ? QUIET_LOSS : PLAIN_LOSS;
  if (kind === 'punish') {
    // The review's score is the deeper one, but it may rest on a repetition.
    const [alone] = starts[0] ? await workshop.survey(starts[0]) : [];
    const stands = alone && pointsLost(alone.score, score, color) > TOLERANCE;
    return stands && pointsLost(before, score, color) >= needed ? puzzle : undefined;
  }
  if (storedVerdict(puzzle, 0, move.uci)) return undefined;
  const line = error.refuted ?? (await workshop.screen(puzzle, move.uci)).line;
  const fails =
    puzzle.mateIn === undefined
      ? pointsLost(score, line.score, color) >= needed
      : !passes({ solver: color, best: score, matePuzzle: true }, line.score);
  return fails ? { ...puzzle, error: { uci: move.uci, verdict: failing(fen, line) } } : undefined;
}

/** A puzzle that fails the move that the review recommends is too murky to set, whichever is right. */
async function agreesWithReview(
  error: Candidate,
  { kind, expected: [recommended] }: Start,
  { puzzle }: Draft,
  workshop: Workshop,
): Promise<boolean> {
  const outsearched = (kind === 'find' ? error.from : error.to).nodes < SETTLED_NODES;
  if (!recommended || outsearched || storedVerdict(puzzle, 0, recommended)) return true;
  return (await workshop.grade(puzzle, recommended)).correct === true;
}

async function promiseOf(error: Candidate, start: Start, workshop: Workshop): Promise<number> {
  // The review has already seen what was missed, perhaps further off than a survey looks.
  const missed = start.kind === 'find' && (error.label === 'miss' || shortMate(error.before, error.color));
  const merit = missed ? MERIT.clear : meritOf(error, start, await workshop.survey(start));
  return merit + PREFERENCE[start.kind];
}

/** The error's better puzzle. The second position is searched only if it promises more than the first gave. */
export async function choosePuzzle(error: Candidate, workshop: Workshop): Promise<Choice | undefined> {
  const prospects = await Promise.all(
    error.starts.map(async (start) => ({ start, promise: await promiseOf(error, start, workshop) })),
  );
  let chosen: Choice | undefined;
  let toBeat = -Infinity;
  for (const { start, promise } of prospects.sort((a, b) => b.promise - a.promise)) {
    const draft = promise > toBeat ? await workshop.draft(start) : undefined;
    const previous = start.kind === 'find' ? error.previous : { fen: error.fenBefore, uci: error.move.uci };
    if (!draft || isMereReaction(start, draft.main, previous)) continue;
    const merit = meritOf(error, start, draft.lines, draft.main);
    const rank = merit + PREFERENCE[start.kind];
    if (merit === MERIT.none || rank <= toBeat) continue;
    const puzzle = await confirmed(error, start, draft, workshop);
    if (puzzle && (await agreesWithReview(error, start, draft, workshop))) {
      chosen = { kind: start.kind, puzzle };
      toBeat = rank;
    }
  }
  return chosen;
}
