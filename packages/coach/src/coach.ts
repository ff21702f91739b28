import type { Database, Db, JobQueue, puzzles } from '@blunderdeck/db';
import type { Engines } from '@blunderdeck/engine/uci';
import type { Sources } from '@blunderdeck/sources';
import type { Logger } from 'pino';
import type { Trial } from './web/trials.ts';

/** Payloads hold ids only. The tables are the truth, so any job can run twice, or find its work gone. */
export interface Jobs {
  'fetch-lichess': { requestId: number };
  'fetch-chesscom': { requestId: number };
  'fetch-other': { requestId: number };
  'fetch-background': { requestId: number };
  'analyse-live': { analysisId: number };
  'analyse-deep': { analysisId: number };
  'analyse-long': { analysisId: number };
  'analyse-background': { analysisId: number };
  'confirm-live': { analysisId: number };
  'confirm-long': { analysisId: number };
  'confirm-background': { analysisId: number };
  grade: puzzles.Answer;
  try: Trial;
  'try-background': Trial;
  poll: { accountId: number };
  summarise: { beforeId?: number };
  fit: Record<string, never>;
  tick: Record<string, never>;
}

/** What an operator may want to count. */
export type CoachEvent =
  | { kind: 'review-ready'; seconds: number }
  | { kind: 'review-given-up' }
  | { kind: 'daily-sent' }
  | { kind: 'daily-failed' }
  | { kind: 'delivery-failed' };

/** What every use case is given. */
export interface Coach {
  database: Database;
  db: Db;
  jobs: JobQueue<Jobs>;
  /** Where no worker runs, the engines that grade answers in this process. */
  grader?: Engines;
  sources: Sources;
  now: () => Date;
  log: Logger;
  observe: (event: CoachEvent) => void;
  /** The waits between tries at a game that a site does not have yet. */
  freshGameWaits: readonly number[];
}
