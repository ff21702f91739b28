import { setTimeout as sleep, setImmediate as yieldThread } from 'node:timers/promises';
import { type Db, deck, type Player, players, practice, sites, weightsSchema } from '@blunderdeck/db';
import {
  addDays,
  type Day,
  FIT_EVERY_DAYS,
  fitWeights,
  type LogEntry,
  localDay,
  type Weights,
} from '@blunderdeck/trainer';
import type { Actor } from '../actor.ts';
import type { Coach } from '../coach.ts';

const FACTS = { weights: 'weights', fittedOn: 'weights-fitted' };
const CARDS_A_FIT = 5000;
const LOGS_A_PAGE = 100;
const PLAYERS_A_PAGE = 100;
/** Between players, since thousands may fall due together and nobody waits for a fit. */
const REST_MS = 20;

/** What players start from. None means FSRS's defaults. */
async function serverWeights(db: Db): Promise<Weights | null> {
  return weightsSchema.nullable().parse(JSON.parse((await sites.findFact(db, FACTS.weights)) ?? 'null'));
}

export async function weightsOf(db: Db, player: Player): Promise<Weights | null> {
  return player.weights ?? serverWeights(db);
}

/** Fits are a month apart, so one calendar serves for everyone. */
function fitDays(coach: Coach): { today: Day; staleFrom: Day } {
  const today = localDay(coach.now(), 'UTC');
  return { today, staleFrom: addDays(today, -FIT_EVERY_DAYS) };
}

/** An equal share of each player's cards, the latest reviewed first. */
async function logsOf(db: Db, playerIds: string[], signal?: AbortSignal): Promise<LogEntry[][]> {
  const logs: LogEntry[][] = [];
  for (const playerId of playerIds) {
    await yieldThread();
    const cardIds = await deck.latestReviewed(db, playerId, Math.ceil(CARDS_A_FIT / playerIds.length));
    for (let start = 0; start < cardIds.length; start += LOGS_A_PAGE) {
      await yieldThread();
      signal?.throwIfAborted();
      logs.push(...(await practice.gradesOf(db, cardIds.slice(start, start + LOGS_A_PAGE))));
    }
  }
  return logs;
}

/** None means that the fallback serves as well. A fit that fails leaves `current` until the next. */
async function refitted(
  coach: Coach,
  playerIds: string[],
  { current, ...options }: { current: Weights | null; fallback?: Weights | null; signal?: AbortSignal },
): Promise<Weights | null> {
  const fit = await fitWeights(await logsOf(coach.db, playerIds, options.signal), options);
  options.signal?.throwIfAborted();
  if (fit.kind !== 'failed') return fit.kind === 'better' ? fit.weights : null;
  coach.log.warn({ err: fit.error }, 'could not fit the weights');
  return current;
}

async function fitPlayer(
  coach: Coach,
  { id, weights: current }: Player,
  signal?: AbortSignal,
): Promise<void> {
  const weights = await refitted(coach, [id], { current, fallback: await serverWeights(coach.db), signal });
  await players.update(coach.db, id, { weights, fittedOn: fitDays(coach).today });
}

async function fitServer(coach: Coach, signal?: AbortSignal): Promise<void> {
  const { db } = coach;
  const { today, staleFrom } = fitDays(coach);
  if (((await sites.findFact(db, FACTS.fittedOn)) ?? staleFrom) > staleFrom) return;
  const playerIds = await players.latestToPractise(db, PLAYERS_A_PAGE);
  const weights = await refitted(coach, playerIds, { current: await serverWeights(db), signal });
  await sites.saveFact(db, FACTS.weights, JSON.stringify(weights));
  await sites.saveFact(db, FACTS.fittedOn, today);
}

/** The job: the server's weights and then the players', one fit at a time, for all that are due. */
export async function fitAll(coach: Coach, signal?: AbortSignal): Promise<void> {
  await fitServer(coach, signal);
  for (let found = PLAYERS_A_PAGE; found === PLAYERS_A_PAGE; ) {
    const due = await players.dueForFit(coach.db, fitDays(coach).staleFrom, PLAYERS_A_PAGE);
    for (const player of due) {
      await fitPlayer(coach, player, signal);
      await sleep(REST_MS);
    }
    found = due.length;
  }
}

export async function queueFits(coach: Coach): Promise<void> {
  const due = await players.dueForFit(coach.db, fitDays(coach).staleFrom, 1);
  if (due.length > 0) await coach.jobs.send(coach.db, 'fit', {});
}

/** For a program that keeps no clock, such as the terminal's trainer. One that is aborted stays due. */
export async function fitIfDue(coach: Coach, { playerId }: Actor, signal?: AbortSignal): Promise<void> {
  const [player] = await players.dueForFit(coach.db, fitDays(coach).staleFrom, 1, playerId);
  if (player) await fitPlayer(coach, player, signal);
}
