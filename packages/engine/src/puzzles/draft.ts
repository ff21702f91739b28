import { playLine, sideToMove } from '../game/index.ts';
import { mateIn, pointsLost } from '../scoring/index.ts';
import { materialGain, motifOf } from '../tactics/index.ts';
import type { Line, Searcher } from '../uci/searcher.ts';
import type { Puzzle, PuzzleStep } from './puzzle.ts';
import { MAX_STEPS, matesInOne, PLAIN_LOSS, passes, shortMate, withoutHistory } from './rules.ts';

/** Enough to tell which of an error's two positions promises more. */
export const SURVEY = { nodes: 6_000, lines: 4 };
export const FIRST_STEP = { nodes: 60_000, lines: 4 };
const LATER_STEP = { nodes: 16_000, lines: 2 };
/** Moves nearer the limit than this are left to the grader, which searches them more deeply. */
const STORED_TOLERANCE = 3;
const QUIET_LINE_PLIES = 3;
const LONGEST_LINE_PLIES = 7;

/** Best first. */
export type Lines = [Line, ...Line[]];

export interface Draft {
  puzzle: Puzzle;
  /** The engine's whole line, of which the puzzle shows the start. */
  main: Line;
  /** The best first moves. */
  lines: Lines;
}

/** The best moves of a position that is not over. */
export async function bestLines(fen: string, engine: Searcher, budget: typeof SURVEY): Promise<Lines> {
  const score = { mate: sideToMove(fen) === 'white' ? 1 : -1 };
  const mates = matesInOne(fen).map((uci) => ({ score, moves: [uci] }));
  const [best, ...others] =
    mates.length > 0 ? mates : (await engine.search({ ...withoutHistory(fen), ...budget })).lines;
  if (!best) throw new Error(`The engine gave no line in ${fen}.`);
  return [best, ...others];
}

/** The points that the worst of the lines loses. */
export function spread(fen: string, lines: Lines): number {
  return Math.max(...lines.map(({ score }) => pointsLost(lines[0].score, score, sideToMove(fen))));
}

function stepOf(fen: string, lines: Lines, matePuzzle: boolean): PuzzleStep {
  const standard = { solver: sideToMove(fen), best: lines[0].score, matePuzzle };
  const good = lines.filter(({ score }) => passes(standard, score, STORED_TOLERANCE));
  return { fen, score: standard.best, answers: good.flatMap(({ moves }) => moves.slice(0, 1)) };
}

/** The plies after which the line has shown what it wins; 0 when it wins nothing that can be seen. */
export function pliesToGain(fen: string, line: Line): number {
  if (shortMate(line.score, sideToMove(fen))) return line.moves.length;
  const { gain, plies } = materialGain(fen, line.moves);
  return gain > 0 ? plies : 0;
}

/** The puzzle of a position, whoever erred there. None if playing its line out shows the line to be wrong. */
export async function draftPuzzle(fen: string, engine: Searcher): Promise<Draft | undefined> {
  const first = await bestLines(fen, engine, FIRST_STEP);
  const solver = sideToMove(fen);
  const { score } = first[0];
  const mate = shortMate(score, solver);
  const matePuzzle = mate !== undefined;
  let last = stepOf(fen, first, matePuzzle);
  const steps: Puzzle['steps'] = [last];
  let main = first[0];

  while (steps.length < MAX_STEPS && pliesToGain(fen, main) > 2 * steps.length) {
    const soFar = main.moves.slice(0, 2 * steps.length);
    const reply = playLine(fen, soFar).at(-1);
    if (!reply) break;
    const lines = await bestLines(reply.fen, engine, LATER_STEP);
    if (pointsLost(score, lines[0].score, solver) >= PLAIN_LOSS) return undefined;
    const longer = { score, moves: [...soFar, ...lines[0].moves] };
    const fair = matePuzzle
      ? (mateIn(lines[0].score, solver) ?? Infinity) <= mate - steps.length
      : lines.length === 1 ||
        spread(reply.fen, lines) >= PLAIN_LOSS ||
        pliesToGain(fen, longer) <= soFar.length + 2;
    if (!fair) break;
    last.reply = { san: reply.san, uci: reply.uci };
    last = stepOf(reply.fen, lines, matePuzzle);
    steps.push(last);
    main = longer;
  }

  const plies = Math.max(
    2 * steps.length - 1,
    Math.min(pliesToGain(fen, main) || QUIET_LINE_PLIES, LONGEST_LINE_PLIES),
  );
  const line = playLine(fen, main.moves.slice(0, plies)).map(({ san }) => san);
  const wrong = first.find((other) => !passes({ solver, best: score, matePuzzle }, other.score));
  const gap = wrong && pointsLost(score, wrong.score, solver);
  return { puzzle: { steps, line, motif: motifOf(fen, main.moves), mateIn: mate, gap }, main, lines: first };
}
