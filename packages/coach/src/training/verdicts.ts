import { Refusal } from '@blunderdeck/chess';
import { puzzles } from '@blunderdeck/db';
import { type AnswerVerdict, type Puzzle, searchVerdict, storedVerdict } from '@blunderdeck/engine/puzzles';
import type { Engines } from '@blunderdeck/engine/uci';
import type { Coach } from '../coach.ts';
import { waitFor } from '../runtime/wait.ts';

const PATIENCE_SECONDS = 45;

export async function gradeAnswer(coach: Coach, engines: Engines, answer: puzzles.Answer): Promise<void> {
  const row = await puzzles.find(coach.db, answer.puzzleId);
  if (!row || (await puzzles.findVerdict(coach.db, answer))) return;
  await puzzles.saveVerdict(
    coach.db,
    answer,
    await searchVerdict(row.found.puzzle, answer.step, answer.uci, engines),
  );
}

/** No move is failed unseen: one that is not stored or remembered is searched, by whichever worker is free. */
export async function verdictOn(
  coach: Coach,
  puzzle: Puzzle,
  answer: puzzles.Answer,
): Promise<AnswerVerdict> {
  const remembered = (): Promise<AnswerVerdict | undefined> => puzzles.findVerdict(coach.db, answer);
  const known = storedVerdict(puzzle, answer.step, answer.uci) ?? (await remembered());
  if (known) return known;
  await (coach.grader
    ? gradeAnswer(coach, coach.grader, answer)
    : coach.jobs.send(coach.db, 'grade', answer));
  const verdict = await waitFor(remembered, PATIENCE_SECONDS);
  if (verdict) return verdict;
  throw new Refusal(
    'engine-busy',
    'No engine is free to check that move. It has not counted, so try it again soon.',
  );
}
