import { setTimeout } from 'node:timers/promises';
import type { Game } from '@blunderdeck/chess';
import { analyses, type Db, games, type Play, playLists } from '@blunderdeck/db';
import { withNotes } from '@blunderdeck/engine/review';
import type { Analysis } from '@blunderdeck/engine/search';
import {
  type PlaySummary,
  SUMMARY_VERSION,
  summarisePlay,
  summaryColumns,
  summaryIn,
} from '../cards/summary.ts';
import type { Coach } from '../coach.ts';
import { reviewGone } from '../reviews/access.ts';

const PLAYS_A_JOB = 20;
/** Between plays, so that the rebuilding leaves the thread mostly to the players. */
const REST_MS = 20;

export async function workOf(db: Db, play: Play): Promise<{ game: Game; analysis: Analysis }> {
  const { analysis } = (await analyses.find(db, play.analysisId)) ?? {};
  if (!analysis) throw reviewGone();
  const { game } = await games.get(db, play.gameId);
  return { game, analysis: await withNotes(game, analysis) };
}

/** One that an earlier release stored is rebuilt first, from the stored analysis. */
export async function currentSummary(db: Db, play: Play): Promise<PlaySummary> {
  if (play.summaryVersion >= SUMMARY_VERSION) return summaryIn(play);
  const { game, analysis } = await workOf(db, play);
  const summary = summarisePlay(game, analysis, play.color);
  await playLists.replaceSummary(db, play, summaryColumns(summary));
  return summary;
}

/** Rebuilds a few, and queues itself for the rest. One that fails is passed over until the next start. */
async function rebuildSummaries(coach: Coach, beforeId?: number): Promise<void> {
  const outdated = await playLists.summarisedBefore(coach.db, SUMMARY_VERSION, PLAYS_A_JOB, beforeId);
  for (const play of outdated) {
    await currentSummary(coach.db, play).catch((err) =>
      coach.log.warn({ err, playId: play.id }, 'could not rebuild a summary'),
    );
    await setTimeout(REST_MS);
  }
  const last = outdated[PLAYS_A_JOB - 1];
  if (last) await coach.jobs.send(coach.db, 'summarise', { beforeId: last.id });
}

export async function startRebuildingSummaries(coach: Coach): Promise<void> {
  if ((await playLists.summarisedBefore(coach.db, SUMMARY_VERSION, 1)).length === 0) return;
  await coach.jobs.work('summarise', 1, ({ beforeId }) => rebuildSummaries(coach, beforeId));
  await coach.jobs.send(coach.db, 'summarise', {});
}
