import { and, eq, lt, sql } from 'drizzle-orm';
import type { Db } from '../connection/connection.ts';
import { cachedReplies, facts, siteGates } from '../schema/index.ts';
import { secondsFromNow } from './rows.ts';

/** Takes the site's gate, or renews the hold on it. */
export async function holdGate(
  db: Db,
  site: string,
  holder: string,
  live: boolean,
  seconds: number,
): Promise<boolean> {
  const hold = { holder, heldUntil: secondsFromNow(seconds) };
  const free = sql`coalesce(${siteGates.heldUntil} <= now(), true)`;
  const unwanted = live ? sql`true` : sql`coalesce(${siteGates.wantedUntil} <= now(), true)`;
  const held = await db
    .insert(siteGates)
    .values({ site, ...hold })
    .onConflictDoUpdate({
      target: siteGates.site,
      set: hold,
      setWhere: sql`${siteGates.holder} = ${holder} or (${free} and ${unwanted})`,
    })
    .returning({ site: siteGates.site });
  return held.length > 0;
}

export async function wantGate(db: Db, site: string, seconds: number): Promise<void> {
  await db
    .update(siteGates)
    .set({ wantedUntil: secondsFromNow(seconds) })
    .where(eq(siteGates.site, site));
}

export async function releaseGate(db: Db, site: string, holder: string): Promise<void> {
  const own = and(eq(siteGates.site, site), eq(siteGates.holder, holder));
  await db.update(siteGates).set({ holder: null, heldUntil: null }).where(own);
}

export async function pausedUntil(db: Db, site: string): Promise<Date | undefined> {
  return (await db.select().from(siteGates).where(eq(siteGates.site, site)))[0]?.pausedUntil ?? undefined;
}

export async function pause(db: Db, site: string, until: Date): Promise<void> {
  const set = { pausedUntil: until };
  await db
    .insert(siteGates)
    .values({ site, ...set })
    .onConflictDoUpdate({ target: siteGates.site, set });
}

export async function findReply(db: Db, url: string): Promise<{ etag?: string; body: string } | undefined> {
  const [row] = await db.select().from(cachedReplies).where(eq(cachedReplies.url, url));
  return row && { etag: row.etag ?? undefined, body: row.body };
}

export async function saveReply(db: Db, url: string, reply: { etag?: string; body: string }): Promise<void> {
  const set = { etag: reply.etag ?? null, body: reply.body, storedAt: sql`now()` };
  await db
    .insert(cachedReplies)
    .values({ url, ...set })
    .onConflictDoUpdate({ target: cachedReplies.url, set });
}

export async function dropRepliesOlderThan(db: Db, seconds: number): Promise<void> {
  await db.delete(cachedReplies).where(lt(cachedReplies.storedAt, secondsFromNow(-seconds)));
}

export async function findFact(db: Db, name: string): Promise<string | undefined> {
  return (await db.select().from(facts).where(eq(facts.name, name)))[0]?.value;
}

export async function saveFact(db: Db, name: string, value: string): Promise<void> {
  await db.insert(facts).values({ name, value }).onConflictDoUpdate({ target: facts.name, set: { value } });
}
