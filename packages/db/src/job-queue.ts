import { sql } from 'drizzle-orm';
import type { DrizzleTransactionLike, PgBoss } from 'pg-boss';
import type { Db } from './connection/connection.ts';
import type { Database } from './database.ts';
import { anyOf } from './queries/rows.ts';

/** A job whose worker has been silent this long goes to another. */
const HEARTBEAT_SECONDS = 15;
const SHUTDOWN_GRACE_MS = 1500;

export class QueueNotStarted extends Error {}

export interface JobRun {
  /** How often it was cut short before: by a crash, a shutdown or an error. */
  interruptions: number;
  signal: AbortSignal;
}

export interface SendOptions {
  /** The highest goes first. */
  priority?: number;
  delaySeconds?: number;
}

/** pg-boss, with a payload type for each queue. */
export interface JobQueue<Jobs extends Record<keyof Jobs, object>> {
  /** Comes before any job is sent or worked. */
  start(): Promise<void>;
  send<Name extends keyof Jobs & string>(
    tx: Db,
    name: Name,
    data: Jobs[Name],
    options?: SendOptions,
  ): Promise<void>;
  work<Name extends keyof Jobs & string>(
    name: Name,
    concurrency: number,
    handle: (data: Jobs[Name], run: JobRun) => Promise<void>,
  ): Promise<void>;
  /** Deletes the jobs, waiting or done, whose payload has one of these ids in `field`. */
  drop(tx: Db, field: string, ids: number[]): Promise<void>;
  everyMinute(name: keyof Jobs & string): Promise<void>;
  /** Hands running jobs back. */
  stop(): Promise<void>;
}

async function startBoss(
  database: Database,
  names: readonly string[],
  onError: (error: unknown) => void,
): Promise<PgBoss> {
  const { PgBoss } = await import('pg-boss');
  const boss = new PgBoss({
    ...(await database.bossOptions()),
    useListenNotify: true,
    // Nothing reads that list, and joining it slows each start.
    registerInstance: false,
    superviseIntervalSeconds: 10,
    monitorIntervalSeconds: 10,
  });
  boss.on('error', onError);
  await boss.start();
  const existing = new Set((await boss.getQueues()).map((queue) => queue.name));
  for (const name of names.filter((each) => !existing.has(each))) {
    await boss.createQueue(name, {
      notify: true,
      heartbeatSeconds: HEARTBEAT_SECONDS,
      expireInSeconds: 6 * 3600,
      deleteAfterSeconds: 3600,
      retryLimit: 100,
      retryDelay: 1,
    });
  }
  if (database.embedded) {
    // Nobody else can hold this database, so what is marked as running was left by a crash.
    await database.db.execute(sql`update pgboss.job set state = 'retry' where state = 'active'`);
  }
  return boss;
}

export function createJobQueue<Jobs extends Record<keyof Jobs, object>>(
  database: Database,
  names: readonly (keyof Jobs & string)[],
  onError: (error: unknown) => void,
): JobQueue<Jobs> {
  let starting: Promise<PgBoss> | undefined;
  let running: PgBoss | undefined;
  function started(): PgBoss {
    // Starting it here, inside the caller's transaction, would hang the embedded database.
    if (!running) throw new QueueNotStarted('The job queue has not been started.');
    return running;
  }
  return {
    async start() {
      starting ??= startBoss(database, names, onError);
      running = await starting;
    },
    async send(tx, name, data, { priority = 0, delaySeconds = 0 } = {}) {
      const boss = started();
      const { fromDrizzle } = await import('pg-boss');
      const db = fromDrizzle(tx as DrizzleTransactionLike, sql);
      await boss.send(name, data, { db, priority, startAfter: delaySeconds });
    },
    async work(name, concurrency, handle) {
      const boss = started();
      for (let slot = 0; slot < concurrency; slot++) {
        const workerId: string = await boss.work<Jobs[typeof name]>(
          name,
          { notifyPollingIntervalSeconds: 3 },
          async (jobs) => {
            // Left alone, a worker would rest until its next poll although more jobs may be waiting.
            setImmediate(() => boss.notifyWorker(workerId));
            for (const { data, retryCount, signal } of jobs) {
              await handle(data, { interruptions: retryCount, signal }).catch((error) => {
                if (!signal.aborted) onError(error);
                // pg-boss stores what is thrown, and the original may quote players' data.
                throw new Error('The job failed; see the log.');
              });
            }
          },
        );
      }
    },
    async drop(tx, field, ids) {
      await tx.execute(sql`delete from pgboss.job where ${anyOf(sql`(data ->> ${field})::int`, ids)}`);
    },
    everyMinute: (name) => started().schedule(name, '* * * * *', {}, { retryLimit: 0, retentionSeconds: 60 }),
    async stop() {
      // Whoever started it has heard of a failure to.
      const boss = await starting?.catch(() => undefined);
      await boss?.stop({ graceful: true, timeout: SHUTDOWN_GRACE_MS });
    },
  };
}
