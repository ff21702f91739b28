import {
  createJobQueue,
  type Database,
  type DatabaseSettings,
  type JobQueue,
  openDatabase,
  QueueNotStarted,
  sites,
} from '@blunderdeck/db';
import { createSources, type SourcesOptions } from '@blunderdeck/sources';
import type { Coach, Jobs } from '../coach.ts';
import { sharedSiteGate } from './site-gate.ts';

const QUEUES: readonly (keyof Jobs)[] = [
  'fetch-lichess',
  'fetch-chesscom',
  'fetch-other',
  'fetch-background',
  'analyse-live',
  'analyse-deep',
  'analyse-long',
  'analyse-background',
  'confirm-live',
  'confirm-long',
  'confirm-background',
  'grade',
  'try',
  'try-background',
  'poll',
  'summarise',
  'fit',
  'tick',
];

/** Seconds between looks, 77 minutes in all: Chess.com's archives can lag by half an hour. */
const FRESH_GAME_WAITS = [10, 30, 60, 120, 180, 300, 300, 300, 300, 300, 300, 600, 600, 600, 600];

export interface CoachOptions
  extends Pick<Coach, 'now' | 'log'>,
    Partial<Pick<Coach, 'observe' | 'freshGameWaits'>> {
  database: DatabaseSettings;
  sites: Pick<SourcesOptions, 'urls' | 'lichessToken' | 'chesscomCallback' | 'discordApiUrl' | 'timeoutMs'>;
  /** For the User-Agent. Without it, the link that the bot last gave to `rememberContact`. */
  contact?: string;
  /** For a command that seldom sends a job, and need not wait for the queue to start. */
  jobsOnDemand?: boolean;
}

/** The queue cannot start inside a transaction, so the first that needs it is undone and run again. */
function startingOnDemand(database: Database, jobs: JobQueue<Jobs>): Database {
  return {
    ...database,
    transaction: (work) =>
      database.transaction(work).catch(async (error) => {
        if (!(error instanceof QueueNotStarted)) throw error;
        await jobs.start();
        return database.transaction(work);
      }),
  };
}

export async function openCoach(options: CoachOptions): Promise<Coach> {
  const { now, log, observe = () => {}, freshGameWaits = FRESH_GAME_WAITS } = options;
  const database = await openDatabase(options.database);
  const { db } = database;
  const gate = sharedSiteGate(database);
  let contact = options.contact;
  const sources = createSources({
    ...options.sites,
    now,
    contact: () => contact ?? 'Blunderdeck',
    gate: {
      ...gate,
      async exclusive(site, urgency, request) {
        // A worker may start before the bot has ever connected.
        contact ??= await sites.findFact(db, 'contact');
        return gate.exclusive(site, urgency, request);
      },
    },
    cache: { get: (url) => sites.findReply(db, url), set: (url, reply) => sites.saveReply(db, url, reply) },
  });
  try {
    const jobs = createJobQueue<Jobs>(database, QUEUES, (err) => log.error({ err }, 'job failed'));
    const coach = { database, db, jobs, sources, now, log, observe, freshGameWaits };
    if (options.jobsOnDemand) return { ...coach, database: startingOnDemand(database, jobs) };
    await jobs.start();
    return coach;
  } catch (error) {
    await database.close();
    throw error;
  }
}

export async function rememberContact(coach: Coach, link: string): Promise<void> {
  await sites.saveFact(coach.db, 'contact', link);
}

/** Hands running jobs back, then closes the database. */
export async function closeCoach(coach: Coach): Promise<void> {
  await coach.jobs.stop().finally(() => coach.database.close());
}
