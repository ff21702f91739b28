import { cappedCentipawns, FIFTY_MOVES_PLIES, fenOf, positionKey } from '@blunderdeck/chess';
import { kingOf } from '../tactics/board.ts';
import { standing } from './describe.ts';
import type { Branch, ErrorCase } from './error-case.ts';
import { type Finding, marked, markedMove } from './finding.ts';
import type { DRAWS } from './reason.ts';

const PERPETUAL_CHECKS = 3;
/** A blend of searches leaves a forced draw a little off zero. */
const LEVEL_CENTIPAWNS = 15;
const DRAW_PLIES = 9;

function drawn(kind: (typeof DRAWS)[number], { steps: all, key }: Branch, end: number): Finding {
  const steps = all.slice(0, end + 1);
  const at = Math.min(key, end);
  const [step, last] = [steps[at], steps.at(-1)?.after];
  const marks =
    kind === 'stalemate' && last
      ? [marked(steps.length, [], [kingOf(last, last.turn)])]
      : step
        ? [markedMove(at, step)]
        : [];
  return { cause: { kind }, steps, at, marks };
}

/** The line forces a draw that its gainer is glad of. */
export function drawIn(branch: Branch, error: ErrorCase): Finding | undefined {
  const { steps, score, gainer, key } = branch;
  const other = branch === error.actual ? error.better : error.actual;
  const over = key === 1 && error.move.after.isEnd();
  if (Math.abs(cappedCentipawns(score)) > LEVEL_CENTIPAWNS || (!over && standing(other.score, gainer) >= 0))
    return undefined;

  const seen = error.history.map(positionKey);
  const own = steps.slice(0, DRAW_PLIES).filter(({ man }) => man.color === gainer);
  const checks =
    own.length >= PERPETUAL_CHECKS &&
    own.every(({ after }) => after.isCheck()) &&
    own.slice(1).every(({ gain }) => gain <= 1);
  for (const [index, { after }] of steps.slice(0, DRAW_PLIES).entries()) {
    if (after.isStalemate()) return drawn('stalemate', branch, index);
    if (after.isInsufficientMaterial()) return drawn('deadDraw', branch, index);
    if (after.halfmoves >= FIFTY_MOVES_PLIES) return drawn('fiftyMoves', branch, index);
    const position = positionKey(fenOf(after));
    const times = seen.filter((each) => each === position).length;
    if (times >= 2 || (times === 1 && index > 1))
      return drawn(
        index > 1 &&
          [index - 1, index].some((at) => steps[at]?.man.color === gainer && steps[at].after.isCheck())
          ? 'perpetual'
          : 'repetition',
        branch,
        index,
      );
    seen.push(position);
  }
  return checks ? drawn('perpetual', branch, Math.min(steps.length, DRAW_PLIES - 2) - 1) : undefined;
}
