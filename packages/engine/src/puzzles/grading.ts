import { mateIn, opposite, playLine, pointsLost, sideToMove, winChance } from '@blunderdeck/chess';
import { materialGain } from '../tactics/index.ts';
import type { Engines, Line, Searcher } from '../uci/searcher.ts';
import { linesAmong } from './lines.ts';
import type { AnswerVerdict, Puzzle, PuzzleStep } from './puzzle.ts';
import { EASILY_WON, passes, type Standard, TOLERANCE } from './rules.ts';

/** Each search is made only if the one before left the verdict in doubt. */
const GLANCE_NODES = 4_000;
const LOOK_NODES = 20_000;
/** Losses too large for each search to have imagined. Failing a good move is the worse fault, so they are wide. */
const SURE_AT_A_GLANCE = 25;
const SURE_AT_A_LOOK = 16;
/** A deeper search seldom turns so small a loss into a plain one. */
const SLIGHT_LOSS = 2;
/** Even the last search can be out by this much, and the doubt goes to the player. */
const SEARCH_ERROR = 3;
/** Searches of the move beside the main answer, with the losses that each can pass and fail. */
const COMPARISONS = [
  { nodes: 60_000, passes: TOLERANCE, fails: 13 },
  { nodes: 200_000, passes: TOLERANCE + SEARCH_ERROR, fails: 0 },
];
/** Enough for a mate in three, and as much as anyone follows on a phone. */
const LONGEST_REFUTATION_PLIES = 5;
const QUIET_REFUTATION_PLIES = 3;

const CORRECT: AnswerVerdict = { correct: true, refutation: [] };

export interface Grade {
  /** Absent while the verdict is in doubt. */
  correct?: boolean;
  /** Starts with the move. */
  line: Line;
}

function stepAt(puzzle: Puzzle, stepIndex: number): PuzzleStep {
  const step = puzzle.steps[stepIndex];
  if (!step) throw new RangeError(`The puzzle has no step ${stepIndex}.`);
  return step;
}

/** A move's own line, and the best among it and its `rivals`. */
async function searchMove(
  fen: string,
  [uci, ...rivals]: [string, ...string[]],
  engine: Searcher,
  nodes: number,
): Promise<{ own: Line; top: Line }> {
  const moves = [...new Set([uci, ...rivals])];
  const lines = await linesAmong(fen, moves, engine, { nodes, lines: moves.length });
  const own = lines.find((line) => line.moves[0] === uci);
  if (!own) throw new Error(`The engine gave no line for ${uci} in ${fen}.`);
  return { own, top: lines[0] ?? own };
}

/** Short searches of a legal move alone, which settle most verdicts. */
export async function screenMove(
  puzzle: Puzzle,
  stepIndex: number,
  uci: string,
  engine: Searcher,
): Promise<Grade> {
  const { fen, score: best } = stepAt(puzzle, stepIndex);
  const standard: Standard = { solver: sideToMove(fen), best, matePuzzle: puzzle.mateIn !== undefined };
  const loss = (line: Line): number => pointsLost(best, line.score, standard.solver);
  const search = async (nodes: number): Promise<Line> => (await searchMove(fen, [uci], engine, nodes)).own;

  const glance = await search(GLANCE_NODES);
  if (standard.matePuzzle) {
    // Every mate in one is stored. A longer one may start with a sacrifice, which a glance takes for a loss.
    const settled = passes(standard, glance.score) || mateIn(best, standard.solver) === 1;
    const line = settled ? glance : await search(LOOK_NODES);
    return { correct: passes(standard, line.score), line };
  }
  if (loss(glance) >= SURE_AT_A_GLANCE) return { correct: false, line: glance };
  const line = await search(LOOK_NODES);
  if (loss(line) >= SURE_AT_A_LOOK) return { correct: false, line };
  return loss(line) <= SLIGHT_LOSS ? { correct: true, line } : { line };
}

/** Searches on until the verdict is sure. */
export async function gradeMove(
  puzzle: Puzzle,
  stepIndex: number,
  uci: string,
  engine: Searcher,
): Promise<Grade> {
  const { fen, score: best, answers } = stepAt(puzzle, stepIndex);
  let grade = await screenMove(puzzle, stepIndex, uci, engine);
  for (const { nodes, passes, fails } of COMPARISONS) {
    if (grade.correct !== undefined) break;
    // Scores drift with depth, so the main answer is searched alongside. Either yardstick may pass the move.
    const { own, top } = await searchMove(fen, [uci, ...answers.slice(0, 1)], engine, nodes);
    const loss = Math.min(...[best, top.score].map((score) => pointsLost(score, own.score, sideToMove(fen))));
    grade = loss <= passes || loss >= fails ? { correct: loss <= passes, line: own } : { line: own };
  }
  return grade;
}

/** The opponent's reply and what follows, until the point is made. */
function refutationOf(fen: string, line: Line): string[] {
  const [wrong, ...rest] = playLine(fen, line.moves);
  if (!wrong) return [];
  const { gain, plies } = materialGain(wrong.fen, line.moves.slice(1));
  const mated = mateIn(line.score, opposite(sideToMove(fen))) !== undefined;
  const length = mated ? rest.length : gain > 0 ? plies : QUIET_REFUTATION_PLIES;
  return rest.slice(0, Math.min(length, LONGEST_REFUTATION_PLIES)).map(({ san }) => san);
}

/** The verdict on the wrong move that starts `line`. */
export function failing(fen: string, line: Line): AnswerVerdict {
  const stillWins = winChance(line.score, sideToMove(fen)) >= EASILY_WON;
  return { correct: false, refutation: refutationOf(fen, line), ...(stillWins && { stillWins }) };
}

/** The verdict on a legal move, where it needs no search: a stored answer, any checkmate, or the error itself. */
export function storedVerdict(puzzle: Puzzle, stepIndex: number, uci: string): AnswerVerdict | undefined {
  const { fen, answers } = stepAt(puzzle, stepIndex);
  if (stepIndex === 0 && uci === puzzle.error?.uci) return puzzle.error.verdict;
  return answers.includes(uci) || playLine(fen, [uci])[0]?.san.endsWith('#') ? CORRECT : undefined;
}

/** The verdict on any legal move. Its search goes ahead of all other engine work. */
export async function searchVerdict(
  puzzle: Puzzle,
  stepIndex: number,
  uci: string,
  engines: Engines,
): Promise<AnswerVerdict> {
  const stored = storedVerdict(puzzle, stepIndex, uci);
  if (stored) return stored;
  const { correct, line } = await engines.session((engine) => gradeMove(puzzle, stepIndex, uci, engine), {
    priority: 'answer',
  });
  return correct ? CORRECT : failing(stepAt(puzzle, stepIndex).fen, line);
}
