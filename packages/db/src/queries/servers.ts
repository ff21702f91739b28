import { and, eq, inArray, isNotNull, sql } from 'drizzle-orm';
import type { Db } from '../connection/connection.ts';
import { type Member, members, type Server, servers } from '../schema/index.ts';

export async function find(db: Db, id: string): Promise<Server | undefined> {
  return (await db.select().from(servers).where(eq(servers.id, id)))[0];
}

export async function allIds(db: Db): Promise<string[]> {
  return (await db.select({ id: servers.id }).from(servers)).map(({ id }) => id);
}

/** True if the server is new. */
export async function add(db: Db, id: string): Promise<boolean> {
  return (await db.insert(servers).values({ id }).onConflictDoNothing().returning()).length > 0;
}

export async function lock(tx: Db, id: string): Promise<Server | undefined> {
  return (await tx.select().from(servers).where(eq(servers.id, id)).for('no key update'))[0];
}

export async function update(db: Db, id: string, changes: Partial<Server>): Promise<void> {
  await db.update(servers).set(changes).where(eq(servers.id, id));
}

export async function remove(db: Db, ids: string[]): Promise<void> {
  await db.delete(servers).where(inArray(servers.id, ids));
}

export async function withBoards(db: Db): Promise<Server[]> {
  return db.select().from(servers).where(isNotNull(servers.boardChannelId));
}

/** The servers with a standing board that lists this player. */
export async function showingPlayer(db: Db, playerId: string): Promise<string[]> {
  const rows = await db
    .select({ id: servers.id })
    .from(members)
    .innerJoin(servers, eq(servers.id, members.serverId))
    .where(and(eq(members.playerId, playerId), members.listed, isNotNull(servers.boardChannelId)))
    .orderBy(servers.id);
  return rows.map(({ id }) => id);
}

export async function findMember(db: Db, serverId: string, playerId: string): Promise<Member | undefined> {
  const wanted = and(eq(members.serverId, serverId), eq(members.playerId, playerId));
  return (await db.select().from(members).where(wanted))[0];
}

/** Without `listed`, a known member keeps their choice. */
export async function saveMember(db: Db, member: typeof members.$inferInsert): Promise<void> {
  const { name, seenAt, listed = sql`${members.listed}` } = member;
  await db
    .insert(members)
    .values(member)
    .onConflictDoUpdate({ target: [members.serverId, members.playerId], set: { name, seenAt, listed } });
}

export async function removeMember(db: Db, serverId: string, playerId: string): Promise<void> {
  await db.delete(members).where(and(eq(members.serverId, serverId), eq(members.playerId, playerId)));
}

export async function updateMember(
  db: Db,
  serverId: string,
  playerId: string,
  changes: Partial<Member>,
): Promise<void> {
  await db
    .update(members)
    .set(changes)
    .where(and(eq(members.serverId, serverId), eq(members.playerId, playerId)));
}
