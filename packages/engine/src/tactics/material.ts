import { exchangeValue } from './exchange.ts';
import { isRecapture, type Step, walk } from './line.ts';

/** Past this, an engine's line is a guess, and too far for a player to see. */
const HORIZON_PLIES = 8;

export interface MaterialGain {
  /** In pawns, for the side that moves first. Negative when it loses material. */
  gain: number;
  /** After how many plies the main part of it has changed hands for good; 0 when nothing does. */
  plies: number;
}

/** The first mover's net material after each step. An exchange that the line cuts short is played out. */
function balances(steps: readonly Step[]): number[] {
  let balance = 0;
  return steps.map((step, index) => {
    const cutShort = index === steps.length - 1 && step.gain > 0;
    balance += (index % 2 === 0 ? 1 : -1) * (cutShort ? exchangeValue(step) : step.gain);
    return balance;
  });
}

function isCalm(step: Step, next: Step | undefined): boolean {
  return !next || (next.gain === 0 && !step.after.isCheck() && !next.after.isCheck());
}

export function gainOf(steps: readonly Step[]): MaterialGain {
  const balance = balances(steps);
  const calm = steps.flatMap((step, index) => (isCalm(step, steps[index + 1]) ? [index] : []));
  const end = calm.find((index) => index >= HORIZON_PLIES - 2) ?? steps.length - 1;
  const gain = balance[end] ?? 0;
  if (gain === 0) return { gain: 0, plies: 0 };

  const lead = (index: number): number => Math.sign(gain) * (balance[index] ?? 0);
  const plain = steps.findIndex((step, index) => {
    const next = steps[index + 1];
    if (step.gain === 0 || (next && isRecapture(next, step))) return false;
    const lasting = Math.min(...calm.filter((at) => at >= index && at <= end).map(lead), lead(index));
    const isMainPart = lasting >= Math.abs(gain) || lasting >= Math.max(2, Math.abs(gain) / 2);
    return isMainPart && lead(index) - lasting <= lead(index) / 3;
  });
  return { gain, plies: (plain === -1 ? end : plain) + 1 };
}

/** What the side to move wins in an engine's line, once the captures settle. */
export function materialGain(fen: string, line: readonly string[]): MaterialGain {
  return gainOf(walk(fen, line));
}
