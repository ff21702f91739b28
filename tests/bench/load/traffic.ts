import { setTimeout as sleep } from 'node:timers/promises';
import { legalMoves } from '@blunderdeck/chess';
import type { GamePuzzle } from '@blunderdeck/engine/puzzles';
import type { Interaction, Message } from '../../stand-ins/discord/index.ts';
import { inBothColors, type Member, puzzleIn } from './seed.ts';

export type Step = 'puzzle' | 'piece' | 'stored answer' | 'searched answer' | 'leaderboard';

export interface Traffic {
  sent: { step: Step; interaction: Interaction }[];
  /** Visits that did not reach their end. */
  broken: number;
  /** Interactions a second while new visits were arriving. */
  rate: number;
}

/** At most, as a rule. A piece with one move, or an answer that brings the next puzzle, saves one. */
const INTERACTIONS_A_VISIT = 5;

/** One player's visit: a puzzle, its answer in two taps, the next puzzle, and the leaderboard. Gives its interactions. */
async function visit(
  { user, server }: Member,
  puzzles: GamePuzzle[],
  searched: boolean,
  { sent }: Traffic,
): Promise<number> {
  let count = 0;
  const step = (name: Step, interaction: Interaction): Promise<Message> => {
    count++;
    sent.push({ step: name, interaction });
    return interaction.waitFor();
  };
  const message = await step('puzzle', user.run(server.general, '/puzzle'));
  const [first] = puzzleIn(message, puzzles).puzzle.steps;
  const others = legalMoves(first.fen).filter(
    ({ uci, promotion }) => !promotion && !first.answers.includes(uci),
  );
  const uci = (searched ? others[sent.length % others.length]?.uci : first.answers[0]) ?? '';
  const [from, to] = [uci.slice(0, 2), uci.slice(2, 4)];
  // A piece with one move needs no second tap, nor does a king that alone can move need a first.
  const piece = new RegExp(` ${from}$`);
  if (message.buttons.some(({ label }) => piece.test(label))) await step('piece', user.click(message, piece));
  await step(
    searched ? 'searched answer' : 'stored answer',
    user.click(message, new RegExp(`(^|${from}→)${to}`)),
  );
  // A wrong move is left, and a puzzle of several moves is given up.
  if (message.buttons.some(({ label }) => label === 'Next'))
    await step('puzzle', user.click(message, 'Next'));
  else if (!message.text.includes('is right')) await step('stored answer', user.click(message, 'Solution'));
  await step('leaderboard', user.run(server.general, '/leaderboard'));
  return count;
}

export interface Pace {
  perSecond: number;
  seconds: number;
  /** Every answer is one that needs a search. */
  searched?: boolean;
  /** Ends the run early. */
  until?: () => boolean;
}

/** Visits arrive so that interactions keep their pace, however slow the bot is, and each takes a fresh player from `members`. */
export async function drive(members: Member[], puzzles: GamePuzzle[], pace: Pace): Promise<Traffic> {
  const traffic: Traffic = { sent: [], broken: 0, rate: 0 };
  const gapMs = 1000 / pace.perSecond;
  /** Those made by the visits that have ended, and those expected of the rest. */
  let interactions = 0;
  const shown = inBothColors(puzzles);
  const visits: Promise<void>[] = [];
  const began = performance.now();
  while (interactions * gapMs < pace.seconds * 1000 && !pace.until?.()) {
    const member = members.pop();
    if (!member) throw new Error('The benchmark ran out of players.');
    interactions += INTERACTIONS_A_VISIT;
    visits.push(
      visit(member, shown, pace.searched ?? false, traffic).then(
        (made) => {
          interactions += made - INTERACTIONS_A_VISIT;
        },
        (error) => {
          if (traffic.broken++ === 0) console.error(error);
        },
      ),
    );
    await sleep(began + interactions * gapMs - performance.now());
  }
  traffic.rate = traffic.sent.length / ((performance.now() - began) / 1000);
  await Promise.all(visits);
  return traffic;
}

export function ackTimes({ sent }: Traffic): number[] {
  return sent.map(({ interaction }) => interaction.ackMs ?? Number.POSITIVE_INFINITY);
}

export function resultTimes({ sent }: Traffic, wanted: Step): number[] {
  return sent
    .filter(({ step }) => step === wanted)
    .map(({ interaction }) => interaction.resultMs ?? Number.POSITIVE_INFINITY);
}
