import {
  type AnalysisRow,
  analyses,
  type Db,
  games,
  type JobRun,
  plays,
  type RequestRow,
  requests,
} from '@blunderdeck/db';
import { type Analysis, analyseGame } from '@blunderdeck/engine/search';
import type { Engines } from '@blunderdeck/engine/uci';
import { creditLinkedPlayers } from '../cards/plays.ts';
import type { Coach } from '../coach.ts';
import { queueReviewPost } from '../deliveries/outbox.ts';
import { type IncomingGame, storeGame } from './stored-game.ts';

const MOST_FAILURES = 3;
/** Restarts and lost connections also interrupt a job, so there is more room for these. */
export const MOST_INTERRUPTIONS = 12;
const PROGRESS_EVERY_MS = 2500;
/** How many of those waiting see their place in the queue change. */
const PLACES_SHOWN = 5;

export function isBackground({ origin }: RequestRow): boolean {
  return origin === 'import' || origin === 'follow';
}

export async function queueAnalysis(coach: Coach, tx: Db, row: AnalysisRow, delaySeconds = 0): Promise<void> {
  const queue = row.background ? 'analyse-background' : 'analyse-live';
  await coach.jobs.send(tx, queue, { analysisId: row.id }, { priority: -row.turn, delaySeconds });
}

/** Joins an item to the one analysis of its moves, which is queued if it is the first to ask. */
export async function admitGame(coach: Coach, itemId: number, incoming: IncomingGame): Promise<void> {
  await coach.database.transaction(async (tx) => {
    const { item, request } = (await requests.lockItem(tx, itemId)) ?? {};
    if (item?.state !== 'fetching' || !request) return;
    const game = await storeGame(tx, incoming);
    const background = isBackground(request);
    const { row, created } = await analyses.lockOrCreate(tx, {
      movesKey: game.movesKey,
      effort: request.effort,
      background,
    });
    if (created || row.state === 'failed') {
      const turn = await analyses.nextTurn(tx, request.playerId, background);
      await analyses.update(tx, row.id, { state: 'pending', turn, failures: 0, background });
      await queueAnalysis(coach, tx, { ...row, turn, background });
    }
    const admitted = {
      state: 'analysing',
      gameId: game.id,
      analysisId: row.id,
      wanted: null,
      problem: null,
    } as const;
    await requests.updateItem(tx, itemId, admitted);
    if (row.state === 'done') await completeItems(coach, tx, row);
    else await queueReviewPost(tx, request, request.address?.post ? 'progress' : 'firstPost');
  });
}

async function completeItems(coach: Coach, tx: Db, row: AnalysisRow): Promise<void> {
  for (const { item, request } of await requests.waitingFor(tx, row.id)) {
    await requests.updateItem(tx, item.id, { state: 'done' });
    if (item.gameId !== null)
      await creditLinkedPlayers(coach, tx, request, await games.get(tx, item.gameId), row);
    await reportOn(coach, tx, request);
  }
}

async function reportOn(coach: Coach, tx: Db, request: RequestRow): Promise<void> {
  if (!request.address) return;
  if (await requests.isUnfinished(tx, request.id)) return queueReviewPost(tx, request, 'progress', 2);
  await queueReviewPost(tx, request, 'result');
  coach.observe({ kind: 'review-ready', seconds: (+coach.now() - +request.createdAt) / 1000 });
}

async function showProgress(tx: Db, analysisId: number, delaySeconds: number): Promise<void> {
  for (const { request } of await requests.waitingFor(tx, analysisId)) {
    await queueReviewPost(tx, request, 'progress', delaySeconds);
  }
}

/** The caller holds the analysis's lock. */
export async function completeAnalysis(
  coach: Coach,
  tx: Db,
  row: AnalysisRow,
  analysis: Analysis,
): Promise<void> {
  if (row.state === 'done') return;
  const done = { state: 'done', analysis, progress: 1 } as const;
  await analyses.update(tx, row.id, done);
  await completeItems(coach, tx, { ...row, ...done });
}

async function finish(coach: Coach, analysisId: number, analysis: Analysis): Promise<void> {
  await coach.database.transaction(async (tx) => {
    const row = await analyses.lock(tx, analysisId);
    if (!row) return;
    await completeAnalysis(coach, tx, row, analysis);
    // Confirmed in idle time, so that a claim finds its cards ready. A linked player's are already on their way.
    const unclaimed = (await plays.awaitingCards(tx, analysisId)).length === 0;
    if (!row.background && unclaimed) await coach.jobs.send(tx, 'confirm-background', { analysisId });
  });
  for (const next of await analyses.pending(coach.db, false, PLACES_SHOWN))
    await showProgress(coach.db, next.id, 2);
}

async function recordFailure(coach: Coach, analysisId: number, giveUp: boolean): Promise<void> {
  await coach.database.transaction(async (tx) => {
    const row = await analyses.lock(tx, analysisId);
    if (row?.state !== 'pending') return;
    const failures = row.failures + 1;
    const state = giveUp || failures >= MOST_FAILURES ? 'failed' : 'pending';
    await analyses.update(tx, analysisId, { failures, state, progress: 0 });
    if (state === 'pending') return queueAnalysis(coach, tx, row, failures);
    coach.observe({ kind: 'review-given-up' });
    const message = 'The engine failed on this game several times, so I gave up. Send it again to retry.';
    for (const { item, request } of await requests.waitingFor(tx, analysisId)) {
      await requests.updateItem(tx, item.id, { state: 'failed', problem: { code: 'given-up', message } });
      await queueReviewPost(tx, request, 'result');
    }
  });
}

export async function runAnalysis(
  coach: Coach,
  engines: Engines,
  analysisId: number,
  priority: 'live' | 'background',
  { interruptions, signal }: JobRun,
): Promise<void> {
  const row = await analyses.find(coach.db, analysisId);
  const stored = await analyses.gameOf(coach.db, analysisId);
  if (row?.state !== 'pending' || !stored) return;
  if (interruptions > MOST_INTERRUPTIONS) return recordFailure(coach, analysisId, true);

  let progress = 0;
  const report = async (): Promise<void> => {
    await analyses.update(coach.db, analysisId, { progress });
    await showProgress(coach.db, analysisId, 0);
  };
  const reporter = row.background
    ? undefined
    : setInterval(() => report().catch(() => {}), PROGRESS_EVERY_MS);
  let analysis: Analysis;
  try {
    analysis = await analyseGame(stored.game, engines, {
      effort: row.effort,
      lookups: coach.sources.lookups,
      // The accuracy boards compare imported games, so those are all searched alike.
      evaluations: row.background ? undefined : (stored.evaluations ?? undefined),
      priority,
      signal,
      onProgress: (fraction) => {
        progress = fraction;
      },
    });
  } catch (err) {
    signal.throwIfAborted();
    coach.log.error({ err, analysisId }, 'analysis failed');
    return recordFailure(coach, analysisId, false);
  } finally {
    clearInterval(reporter);
  }
  await finish(coach, analysisId, analysis);
}
