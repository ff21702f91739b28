import { and, between, eq, inArray, isNotNull, isNull, lte, or, sql } from 'drizzle-orm';
import type { Db } from '../connection/connection.ts';
import { type DeliveryRow, deliveries } from '../schema/index.ts';
import { secondsFromNow } from './rows.ts';

export const CHANNEL = 'blunderdeck_deliveries';

export type NewDelivery = Pick<
  typeof deliveries.$inferInsert,
  'key' | 'payload' | 'playerId' | 'serverId' | 'rank'
>;

/** Queuing a key that is already waiting merges the two, at the earlier time and the better rank. */
export async function queue(tx: Db, delivery: NewDelivery, delaySeconds: number): Promise<void> {
  await tx
    .insert(deliveries)
    .values({ ...delivery, dueAt: secondsFromNow(delaySeconds) })
    .onConflictDoUpdate({
      target: deliveries.key,
      set: {
        payload: delivery.payload,
        version: sql`${deliveries.version} + 1`,
        // Another message under the same key owes nothing to the failures of the one that it replaces.
        tries: sql`case when ${deliveries.payload}::text = excluded.payload::text then ${deliveries.tries} else 0 end`,
        rank: sql`least(${deliveries.rank}, excluded.rank)`,
        dueAt: sql`least(${deliveries.dueAt}, excluded.due_at)`,
      },
    });
  if (delaySeconds === 0) await tx.execute(sql`select pg_notify(${CHANNEL}, '')`);
}

export async function cancel(db: Db, key: string): Promise<void> {
  await db.delete(deliveries).where(eq(deliveries.key, key));
}

export async function lease(
  db: Db,
  [firstRank, lastRank]: readonly [number, number],
  limit: number,
  seconds: number,
): Promise<DeliveryRow[]> {
  const free = or(isNull(deliveries.leasedUntil), lte(deliveries.leasedUntil, sql`now()`));
  const next = db
    .select({ key: deliveries.key })
    .from(deliveries)
    .where(and(between(deliveries.rank, firstRank, lastRank), lte(deliveries.dueAt, sql`now()`), free))
    .orderBy(deliveries.rank, deliveries.dueAt)
    .limit(limit)
    .for('update', { skipLocked: true });
  // As an array the subquery runs once; as a join it could run again and pass the limit.
  return db
    .update(deliveries)
    .set({ leasedUntil: secondsFromNow(seconds), tries: sql`${deliveries.tries} + 1` })
    .where(sql`${deliveries.key} = any(array(${next}))`)
    .returning();
}

export async function renew(db: Db, keys: string[], seconds: number): Promise<void> {
  const leased = and(inArray(deliveries.key, keys), isNotNull(deliveries.leasedUntil));
  await db
    .update(deliveries)
    .set({ leasedUntil: secondsFromNow(seconds) })
    .where(leased);
}

export async function retryIn(db: Db, key: string, seconds: number): Promise<void> {
  await db
    .update(deliveries)
    .set({ leasedUntil: secondsFromNow(seconds) })
    .where(eq(deliveries.key, key));
}

export async function releaseAll(db: Db): Promise<void> {
  await db.update(deliveries).set({ leasedUntil: null }).where(isNotNull(deliveries.leasedUntil));
}

/** One that was queued again while it was being sent stays, to be sent again. */
export async function finish(db: Db, { key, version }: DeliveryRow): Promise<void> {
  const sent = and(eq(deliveries.key, key), eq(deliveries.version, version));
  if ((await db.delete(deliveries).where(sent).returning({ key: deliveries.key })).length > 0) return;
  await db.update(deliveries).set({ leasedUntil: null, tries: 0 }).where(eq(deliveries.key, key));
}

export async function countWaiting(db: Db): Promise<number> {
  return db.$count(deliveries);
}
