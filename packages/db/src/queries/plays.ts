import { and, arrayContains, desc, eq, isNull, or, sql } from 'drizzle-orm';
import type { Db } from '../connection/connection.ts';
import { type GameRow, games, type Play, plays } from '../schema/index.ts';
import { only } from './rows.ts';

/** A PGN with the same moves is taken to be the same game; two fetched games are told apart by their ids. */
export async function findFor(db: Db, playerId: string, game: GameRow): Promise<Play | undefined> {
  const same = game.fetched ? or(eq(games.id, game.id), eq(games.fetched, false)) : undefined;
  const [row] = await db
    .select({ plays })
    .from(plays)
    .innerJoin(games, eq(games.id, plays.gameId))
    .where(and(eq(plays.playerId, playerId), eq(games.movesKey, game.movesKey), same))
    .orderBy(desc(sql`${games.id} = ${game.id}`), plays.id)
    .limit(1);
  return row?.plays;
}

export async function find(db: Db, id: number): Promise<Play | undefined> {
  return (await db.select().from(plays).where(eq(plays.id, id)))[0];
}

export async function add(db: Db, play: typeof plays.$inferInsert): Promise<Play> {
  return only(await db.insert(plays).values(play).returning());
}

export async function update(db: Db, id: number, changes: Partial<Play>): Promise<Play> {
  return only(await db.update(plays).set(changes).where(eq(plays.id, id)).returning());
}

/** Claimed games whose cards wait for their puzzles to be confirmed. */
export async function awaitingCards(db: Db, analysisId?: number): Promise<Play[]> {
  const ofAnalysis = analysisId === undefined ? undefined : eq(plays.analysisId, analysisId);
  return db
    .select()
    .from(plays)
    .where(and(ofAnalysis, plays.claimed, isNull(plays.cardKeys)))
    .orderBy(plays.playerId);
}

/** The player's games that gave a card at this position, newest first. */
export async function giving(db: Db, playerId: string, positionKey: string): Promise<Play[]> {
  const gave = and(eq(plays.playerId, playerId), arrayContains(plays.cardKeys, [positionKey]));
  return db.select().from(plays).where(gave).orderBy(desc(plays.playedAt), desc(plays.id));
}

/** Newest first. */
export async function recent(db: Db, playerId: string, limit: number): Promise<Play[]> {
  const claimed = and(eq(plays.playerId, playerId), plays.claimed);
  return db.select().from(plays).where(claimed).orderBy(desc(plays.playedAt), desc(plays.id)).limit(limit);
}

export async function unrank(db: Db, accountId: number): Promise<void> {
  await db.update(plays).set({ rankedAccountId: null }).where(eq(plays.rankedAccountId, accountId));
}

export async function awaitsCards(db: Db, playerId: string): Promise<boolean> {
  return (
    (await db.$count(plays, and(eq(plays.playerId, playerId), plays.claimed, isNull(plays.cardKeys)))) > 0
  );
}
