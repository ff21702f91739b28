import { opposite } from '../game/index.ts';
import { mateIn } from '../scoring/index.ts';
import { bestSan, type ErrorCase, type Reason, replySan } from './error-case.ts';
import { newTarget } from './line.ts';
import { type Motif, SURE_MATE_MOVES } from './motif.ts';
import { matingMotif } from './point.ts';
import { named, standing, standingWords } from './words.ts';

const PERPETUAL_CHECKS = 3;
const CRUSHING_CENTIPAWNS = 250;

function matePhrase(moves: number, motif: Motif, first: string): string {
  const mate = motif === 'backRankMate' ? 'a back-rank mate' : 'checkmate';
  return moves === 1 ? `${mate} with ${first}` : `${mate} in ${moves}, starting with ${first}`;
}

export function endsInDraw({ san, move }: ErrorCase): Reason | undefined {
  if (move.after.isStalemate()) {
    return { sentence: `${san} is stalemate: your opponent has no legal move, so the game is a draw.` };
  }
  if (!move.after.isInsufficientMaterial()) return undefined;
  return { sentence: `${san} leaves too little on the board to give mate, so the game is a draw.` };
}

export function allowsMate(error: ErrorCase): Reason | undefined {
  const { san, color, actual } = error;
  const moves = actual.score && mateIn(actual.score, opposite(color));
  if (!moves) return undefined;
  const [motif, first] = [matingMotif(actual.steps.slice(1)) ?? 'mate', replySan(error)];
  return { sentence: `${san} allows ${first ? matePhrase(moves, motif, first) : 'a forced mate'}.`, motif };
}

export function missesMate(error: ErrorCase): Reason | undefined {
  const { san, color, better, actual } = error;
  const moves = better.score && mateIn(better.score, color);
  const first = moves && bestSan(error);
  if (!moves || !first || (moves > SURE_MATE_MOVES && better.haul.gain > actual.haul.gain + 1))
    return undefined;
  const motif = matingMotif(better.steps) ?? 'mate';
  const verb = actual.score && mateIn(actual.score, color) ? 'still wins, but misses' : 'misses';
  return { sentence: `${san} ${verb} ${matePhrase(moves, motif, first)}.`, motif };
}

/** How a dead-level score comes about, where the board shows it. */
function drawingPhrase(error: ErrorCase): string | undefined {
  const { score, steps } = error.actual;
  if (!score || !('cp' in score) || score.cp !== 0) return undefined;
  if (error.repeats) return 'repeats the position, which allows a draw';
  const replies = steps.filter((_, index) => index % 2 === 1);
  return replies.length >= PERPETUAL_CHECKS && replies.every((step) => step.after.isCheck())
    ? `allows a draw by repeated checks, starting with ${replySan(error)}`
    : undefined;
}

/** The reply is named only when it forces matters or does great harm: any other is just one of many. */
function replyPhrase(error: ErrorCase): string | undefined {
  const reply = error.actual.steps[1];
  if (!reply || (reply.captured?.square === error.move.man.square && error.move.captured)) return undefined;
  const target = newTarget(reply);
  if (target && !reply.captured) return `allows ${replySan(error)}, attacking ${named(target, 'your')},`;
  const matters = reply.captured || reply.after.isCheck() || error.fall >= CRUSHING_CENTIPAWNS;
  return matters && replySan(error) !== bestSan(error) ? `allows ${replySan(error)}` : undefined;
}

/** With no tactic to name, only what the scores and the lines show. */
export function worsens(error: ErrorCase): string {
  const { san, color, actual, better } = error;
  const best = bestSan(error) ?? 'another move';
  if (!actual.score || !better.score) return `${san} was weaker than ${best}.`;
  const [was, is] = [standing(better.score, color), standing(actual.score, color)];
  const draw = was > 0 && drawingPhrase(error);
  if (draw) return `${san} ${draw}; with ${best} you stay ${standingWords(was)}.`;
  if (was > is) {
    const reply = replyPhrase(error);
    const fall = `takes you from ${standingWords(was)} to ${standingWords(is)}`;
    return `${san} ${reply ? `${reply} and ${fall}` : fall}; ${best} was stronger.`;
  }
  if (is === 0) return `${san} makes things a little easier for your opponent; ${best} was stronger.`;
  return is > 0
    ? `${san} gives up part of your advantage; ${best} was stronger.`
    : `${san} makes a hard position worse; ${best} put up more of a fight.`;
}
