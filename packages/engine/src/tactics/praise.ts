import { mateIn } from '../scoring/index.ts';
import type { Line } from '../uci/searcher.ts';
import { isInDanger } from './board.ts';
import { exchangeValue } from './exchange.ts';
import { isRecapture, type PlayedMove, type Step, stepFrom, walk } from './line.ts';
import { haulOf } from './material.ts';
import { type Motif, SURE_MATE_MOVES } from './motif.ts';
import { matingMotif, winningTactic } from './point.ts';
import { sacrificeIn } from './sacrifice.ts';
import { named, SHOWN_PLIES, sans, tacticPhrase, winPhrase } from './words.ts';

/** What there is to admire in the first move of a line. */
export interface Merits {
  /** Anyone would play it: a recapture, a free capture, a new queen, a mate in one or a flight from attack. */
  obvious: boolean;
  /** The piece that it gives up: `your rook on d1`. */
  sacrifice?: string;
  /** What it brings about by force: `forks the king and queen`. */
  achievement?: string;
  motif?: Motif;
}

function achievementOf(
  fen: string,
  steps: Step[],
  line: Line,
  previous?: Step,
): Pick<Merits, 'achievement' | 'motif'> {
  const color = steps[0]?.man.color ?? 'white';
  const mate = mateIn(line.score, color);
  if (mate !== undefined && mate <= SURE_MATE_MOVES) {
    return { achievement: `forces checkmate in ${mate}`, motif: matingMotif(steps) ?? 'mate' };
  }
  const { gain, steps: winning } = haulOf(steps);
  if (gain < 2 || winning.length === 0) return {};
  const tactic = winningTactic(winning, previous);
  const achievement =
    tactic?.at === 0
      ? tacticPhrase(tactic, winning, 'the')
      : winPhrase(winning, color, sans(fen, winning.slice(0, SHOWN_PLIES)));
  return { achievement, motif: tactic?.motif };
}

export function meritsOf(fen: string, line: Line, previous?: PlayedMove): Merits {
  const steps = walk(fen, line.moves);
  const [move] = steps;
  if (!move) return { obvious: true };
  const before = previous && stepFrom(previous);
  const given = sacrificeIn(steps);
  const takes = isRecapture(move, before) || exchangeValue(move) >= 2 || move.promotion === 'queen';
  if (move.after.isCheckmate() || (takes && !given)) return { obvious: true };
  const achieved = achievementOf(fen, steps, line, before);
  const flees = isInDanger(move.before, { ...move.man, square: move.from }) && !achieved.motif;
  return { obvious: move.before.isCheck() || flees, sacrifice: given && named(given, 'your'), ...achieved };
}
