import { eq, lte } from 'drizzle-orm';
import type { Db } from '../connection/connection.ts';
import { type Player, players } from '../schema/index.ts';
import { only } from './rows.ts';

export async function find(db: Db, id: string): Promise<Player | undefined> {
  return (await db.select().from(players).where(eq(players.id, id)))[0];
}

/** Everything that changes a player's training holds this lock, so their actions never overlap. */
export async function lock(tx: Db, id: string): Promise<Player | undefined> {
  return (await tx.select().from(players).where(eq(players.id, id)).for('no key update'))[0];
}

/** Creates the player if need be, marks them active, and takes the same lock. */
export async function enter(tx: Db, id: string, now: Date): Promise<Player> {
  return only(
    await tx
      .insert(players)
      .values({ id, lastActiveAt: now })
      .onConflictDoUpdate({ target: players.id, set: { lastActiveAt: now } })
      .returning(),
  );
}

export async function update(db: Db, id: string, changes: Partial<Player>): Promise<void> {
  await db.update(players).set(changes).where(eq(players.id, id));
}

export async function lockDueForDaily(tx: Db, now: Date, limit: number): Promise<Player[]> {
  return tx
    .select()
    .from(players)
    .where(lte(players.nextDailyAt, now))
    .orderBy(players.nextDailyAt)
    .limit(limit)
    .for('no key update', { skipLocked: true });
}
