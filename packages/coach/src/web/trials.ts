import { hash, randomUUID } from 'node:crypto';
import { fenAfter, type Game, legalMove, playLine, Refusal } from '@blunderdeck/chess';
import { web } from '@blunderdeck/db';
import { type ReviewedMove, type ScaleName, stoppedAt } from '@blunderdeck/engine/review';
import { judgeTriedMove } from '@blunderdeck/engine/trial';
import type { Engines, Priority, SessionOptions } from '@blunderdeck/engine/uci';
import { MOST_TRIED_PLIES } from '@blunderdeck/present';
import { HOUR_MS } from '@blunderdeck/trainer';
import type { Actor } from '../actor.ts';
import type { Coach } from '../coach.ts';
import { waitFor } from '../runtime/wait.ts';
import { gameAt, type ReviewPlace } from './board-review.ts';
import { urgentRation } from './ration.ts';

const PATIENCE_SECONDS = 10;
/** A job outlives its player's `/forget`, so it names them only by a hash with this. */
const SALT = randomUUID();

interface Question {
  fen: string;
  uci: string;
  scale: ScaleName;
}

export interface Trial extends Question {
  asker: string;
  /** In milliseconds since 1970: when its asker stops waiting. */
  until: number;
}

export interface TriedLine {
  /** How many of the game's moves come first. */
  ply: number;
  /** In UCI. The last is the one to judge. */
  moves: string[];
  scale: ScaleName;
}

function keyOf({ fen, uci, scale }: Question): string {
  return hash('sha256', `${fen} ${uci} ${scale}`);
}

/** Rights to castle or take in passing would let a detour reach the same board under another FEN. */
function menOf(fen: string): string | undefined {
  return fen.split(' ')[0];
}

function lastStepOf(game: Game, { ply, moves }: TriedLine): Pick<Trial, 'fen' | 'uci'> {
  if (ply > game.moves.length || moves.length === 0 || moves.length > MOST_TRIED_PLIES)
    throw new Refusal('out-of-range', `A line can go up to ${MOST_TRIED_PLIES} moves from the game.`);
  const fens = [fenAfter(game, ply)];
  let step = { fen: '', uci: '' };
  for (const tried of moves) {
    const fen = fens.at(-1) as string;
    const uci = legalMove(fen, tried)?.uci;
    if (!uci) throw new Refusal('illegal-move', 'That move is not legal here.');
    step = { fen, uci };
    fens.push(...playLine(fen, [uci]).map((move) => move.fen));
  }
  if (game.result === '*' && fens.map(menOf).includes(menOf(fenAfter(game, game.moves.length)))) {
    throw new Refusal(
      'in-progress',
      'This game is not finished, so the engine says nothing about its last position.',
    );
  }
  return step;
}

/** From memory, or else from whichever worker is free. */
async function verdictOn(coach: Coach, { playerId }: Actor, question: Question): Promise<ReviewedMove> {
  const remembered = (): Promise<ReviewedMove | undefined> => web.findTrial(coach.db, keyOf(question));
  const known = await remembered();
  if (known) return known;
  const asker = hash('sha256', `${SALT} ${playerId}`);
  await coach.jobs.send(coach.db, 'try', {
    ...question,
    asker,
    until: +coach.now() + PATIENCE_SECONDS * 1000,
  });
  const judged = await waitFor(remembered, PATIENCE_SECONDS);
  if (judged) return judged;
  throw new Refusal('engine-busy', 'The engines are busy with reviews. Try that move again in a moment.');
}

/** The engine's verdict on a move that was not played. */
export async function tryMove(
  coach: Coach,
  actor: Actor,
  place: ReviewPlace,
  line: TriedLine,
): Promise<ReviewedMove> {
  const { game } = (await gameAt(coach, actor, place)).game;
  const judged = await verdictOn(coach, actor, { ...lastStepOf(game, line), scale: line.scale });
  // Verdicts are remembered whole, as other games share them.
  return game.result === '*' ? stoppedAt(judged, fenAfter(game, game.moves.length)) : judged;
}

/** A verdict takes several sessions, and each of its own would interrupt a review again. */
function judgeOnOneEngine(
  { fen, uci, scale }: Question,
  engines: Engines,
  options: SessionOptions,
): Promise<ReviewedMove> {
  return engines.session((engine) => {
    let last: Promise<unknown> = Promise.resolve();
    const lent: Engines = {
      name: () => engines.name(),
      close: async () => {},
      session(work) {
        const done = last.then(() => work(engine));
        last = done;
        return done;
      },
    };
    return judgeTriedMove(fen, uci, lent, { scale });
  }, options);
}

async function isAwaited(coach: Coach, trial: Trial): Promise<boolean> {
  return trial.until > +coach.now() && !(await web.findTrial(coach.db, keyOf(trial)));
}

async function judge(coach: Coach, engines: Engines, trial: Trial, priority: Priority): Promise<void> {
  const signal = AbortSignal.timeout(Math.max(0, trial.until - +coach.now()));
  try {
    const judged = await judgeOnOneEngine(trial, engines, { priority, signal });
    await web.saveTrial(coach.db, keyOf(trial), judged, coach.now());
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

/** Those over the ration get only the time that nobody is waiting for, and wait for it in a queue of their own. */
export async function startTrialWork(coach: Coach, engines: Engines, engineCount: number): Promise<void> {
  // Another version may have stored its verdicts in another form.
  await web.dropTrials(coach.db);
  for (let slot = 0; slot < Math.ceil(engineCount / 4); slot++) {
    const mayGoAhead = urgentRation();
    await coach.jobs.work('try', 1, async (trial) => {
      if (!(await isAwaited(coach, trial))) return;
      if (mayGoAhead(trial.asker, performance.now())) await judge(coach, engines, trial, 'answer');
      else await coach.jobs.send(coach.db, 'try-background', trial);
    });
    await coach.jobs.work('try-background', 1, async (trial) => {
      if (await isAwaited(coach, trial)) await judge(coach, engines, trial, 'background');
    });
  }
}

export async function dropOldTrials(coach: Coach): Promise<void> {
  await web.dropTrials(coach.db, new Date(+coach.now() - HOUR_MS));
}
