import { mateIn, playLine, pointsLost, sideToMove } from '@blunderdeck/chess';
import { materialGain, motifOf } from '../tactics/index.ts';
import type { Line, Searcher } from '../uci/searcher.ts';
import type { Start } from './errors.ts';
import { bestLines, type Lines, pliesToGain, spread } from './lines.ts';
import type { Puzzle, PuzzleStep } from './puzzle.ts';
import { FIRST_STEP, firstMoves } from './rivals.ts';
import { MAX_STEPS, PLAIN_LOSS, passes, shortMate, TOLERANCE } from './rules.ts';

const LATER_STEP = { nodes: 16_000, lines: 2 };
/** Moves nearer the limit than this are left to the grader, which searches them more deeply. */
const STORED_TOLERANCE = 3;
/** Among moves this close to the best, the one that wins something soonest is the main answer. */
const MAIN_TOLERANCE = 2;
const QUIET_LINE_PLIES = 3;

export interface Draft {
  puzzle: Puzzle;
  /** The main answer's whole line, of which the puzzle shows the start. */
  main: Line;
  /** The best first moves. */
  lines: Lines;
}

function stepOf(
  fen: string,
  lines: Lines,
  matePuzzle: boolean,
  expected: string | undefined,
): { step: PuzzleStep; main: Line } {
  const standard = { solver: sideToMove(fen), best: lines[0].score, matePuzzle };
  const within = (points: number): Line[] => lines.filter(({ score }) => passes(standard, score, points));
  const wait = (line: Line): number => pliesToGain(fen, line) ?? Infinity;
  const reviewed = within(TOLERANCE).find(({ moves }) => moves[0] === expected);
  const main =
    reviewed ??
    within(MAIN_TOLERANCE).reduce((soonest, line) => (wait(line) < wait(soonest) ? line : soonest));
  const good = new Set([main, ...within(STORED_TOLERANCE)]);
  const answers = [...good].flatMap(({ moves }) => moves.slice(0, 1));
  return { step: { fen, score: standard.best, answers }, main };
}

/** A later move is asked for only if it takes or promotes, or is plainly the only good one. */
function isFindable(fen: string, lines: Lines, main: Line): boolean {
  const [move] = playLine(fen, main.moves.slice(0, 1));
  return /[x=#]/.test(move?.san ?? '') || spread(fen, lines) >= PLAIN_LOSS;
}

/** After `plies`, the line's point is still to come: its gain, a long mate, or the reason for a sacrifice. */
function isUnfinished(fen: string, main: Line, plies: number): boolean {
  const gainAt = pliesToGain(fen, main);
  if (gainAt !== undefined) return gainAt > plies;
  const mates = mateIn(main.score, sideToMove(fen)) !== undefined;
  return mates || materialGain(fen, main.moves.slice(0, plies)).gain < 0;
}

/** A short search's line can end before the gain, so the deeper one is kept where they start alike. */
function deepened(lines: Lines, expected: string[]): Lines {
  return lines.map((line) =>
    'cp' in line.score && line.moves[0] === expected[0] && line.moves.length < expected.length
      ? { ...line, moves: expected }
      : line,
  ) as Lines;
}

/**
 * The puzzle of a position, whoever erred there. It follows the review's line, `expected`, wherever that passes.
 * None if playing its line out shows the line to be wrong.
 */
export async function draftPuzzle(start: Omit<Start, 'kind'>, engine: Searcher): Promise<Draft | undefined> {
  const { fen, expected } = start;
  const solver = sideToMove(fen);
  const first = await firstMoves(start, engine, FIRST_STEP);
  const best = first[0].score;
  const mate = shortMate(best, solver);
  const matePuzzle = mate !== undefined;
  let { step, main } = stepOf(fen, first, matePuzzle, expected[0]);
  const steps: Puzzle['steps'] = [step];

  while (steps.length < MAX_STEPS && isUnfinished(fen, main, 2 * steps.length)) {
    const played = main.moves.slice(0, 2 * steps.length);
    const reply = playLine(fen, played)[2 * steps.length - 1];
    if (!reply) break;
    const lines = deepened(await bestLines(reply.fen, engine, LATER_STEP), main.moves.slice(played.length));
    if (pointsLost(best, lines[0].score, solver) >= PLAIN_LOSS) return undefined;
    const next = stepOf(
      reply.fen,
      lines,
      matePuzzle,
      played.every((uci, index) => uci === expected[index]) ? expected[played.length] : undefined,
    );
    const goesOn = matePuzzle
      ? (mateIn(next.step.score, solver) ?? Infinity) <= mate - steps.length
      : isFindable(reply.fen, lines, next.main);
    if (!goesOn) break;
    step.reply = { san: reply.san, uci: reply.uci };
    step = next.step;
    steps.push(step);
    main = { score: main.score, moves: [...played, ...next.main.moves] };
  }

  const gainAt = pliesToGain(fen, main);
  const shown = gainAt ?? QUIET_LINE_PLIES;
  // A hint must not point at a tactic that lies beyond the line.
  const motif = gainAt === undefined ? undefined : motifOf(fen, main.moves);
  const line = playLine(fen, main.moves.slice(0, Math.max(shown, 2 * steps.length - 1))).map(
    ({ san }) => san,
  );
  const wrong = first.find(({ score }) => !passes({ solver, best, matePuzzle }, score));
  const puzzle: Puzzle = {
    steps,
    line,
    motif: motif ?? (mateIn(best, solver) ? 'mate' : undefined),
    mateIn: mate,
    gap: wrong && !matePuzzle ? pointsLost(best, wrong.score, solver) : undefined,
  };
  return { puzzle, main, lines: first };
}
