import { and, eq, inArray, lt, notExists, or, type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Db } from '../connection/connection.ts';
import * as tables from '../schema/index.ts';
import { anyOf } from './rows.ts';

const { accounts, analyses, attempts, cards, games, items, players, plays, puzzles, requests } = tables;

function idsOf(rows: { id: number }[]): number[] {
  return rows.map(({ id }) => id);
}

function ownedIds(db: Db, table: typeof accounts | typeof cards | typeof requests, playerId: string) {
  return db.select({ id: table.id }).from(table).where(eq(table.playerId, playerId));
}

/** Every row about the player, by table, but for the games. */
export async function collect(db: Db, playerId: string): Promise<Record<string, unknown[]>> {
  const [ownCards, ownRequests] = [ownedIds(db, cards, playerId), ownedIds(db, requests, playerId)];
  const collected: Record<string, unknown[]> = {
    players: await db.select().from(players).where(eq(players.id, playerId)),
    attempts: await db.select().from(attempts).where(inArray(attempts.cardId, ownCards)).orderBy(attempts.id),
    items: await db.select().from(items).where(inArray(items.requestId, ownRequests)).orderBy(items.id),
  };
  const { members, practiceDays, sittings } = tables;
  const owned = { accounts, members, requests, plays, cards, practiceDays, sittings };
  for (const [name, table] of Object.entries(owned)) {
    collected[name] = await db.select().from(table).where(eq(table.playerId, playerId));
  }
  return collected;
}

/** Those that the player sent, played or has cards from. */
export async function gamesOf(db: Db, playerId: string): Promise<tables.GameRow[]> {
  const used = db
    .select({ id: items.gameId })
    .from(items)
    .where(inArray(items.requestId, ownedIds(db, requests, playerId)))
    .union(db.select({ id: plays.gameId }).from(plays).where(eq(plays.playerId, playerId)))
    .union(db.select({ id: cards.gameId }).from(cards).where(eq(cards.playerId, playerId)));
  return db.select().from(games).where(inArray(games.id, used)).orderBy(games.id);
}

/** The ids that jobs may still hold, by their names there. */
export type Erased = Record<'accountId' | 'requestId' | 'analysisId' | 'puzzleId', number[]>;

/** Looks again once the rows are locked: someone else may have begun to use one meanwhile. */
async function lockUnused(tx: Db, table: typeof games | typeof analyses, unused: SQL[]): Promise<number[]> {
  const look = (...more: SQL[]) =>
    tx
      .select({ id: table.id })
      .from(table)
      .where(and(...unused, ...more));
  const locked = idsOf(await look().orderBy(table.id).for('update'));
  return idsOf(await look(anyOf(table.id, locked)));
}

async function dropUnused(tx: Db): Promise<Pick<Erased, 'analysisId' | 'puzzleId'>> {
  const unusedIn = (users: PgColumn[], used: PgColumn): SQL[] =>
    users.map((user) => notExists(tx.select({ user }).from(user.table).where(eq(user, used))));
  const gameIds = await lockUnused(tx, games, unusedIn([items.gameId, plays.gameId, cards.gameId], games.id));
  await tx.delete(games).where(anyOf(games.id, gameIds));
  const itsCards = tx
    .select({ id: cards.id })
    .from(puzzles)
    .innerJoin(cards, eq(cards.puzzleId, puzzles.id))
    .where(eq(puzzles.analysisId, analyses.id));
  const unused = [...unusedIn([items.analysisId, plays.analysisId], analyses.id), notExists(itsCards)];
  const analysisId = await lockUnused(tx, analyses, unused);
  const puzzleId = idsOf(
    await tx.delete(puzzles).where(anyOf(puzzles.analysisId, analysisId)).returning({ id: puzzles.id }),
  );
  await tx.delete(analyses).where(anyOf(analyses.id, analysisId));
  return { analysisId, puzzleId };
}

/** Deletes the player, and the games and analyses, queued or done, that nobody else uses. */
export async function erase(tx: Db, playerId: string): Promise<Erased> {
  // No row can be added for the player while this lock is held.
  const [player] = await tx.select().from(players).where(eq(players.id, playerId)).for('update');
  const linked = await tx.select().from(accounts).where(eq(accounts.playerId, playerId));
  const requestId = idsOf(await ownedIds(tx, requests, playerId));
  await tx.delete(players).where(eq(players.id, playerId));
  const aboutThem = [player?.chesscomHint, ...linked.map(({ username }) => username)].flatMap((name) =>
    name ? sql`strpos(lower(${tables.cachedReplies.url}) || '/', lower(${`/${name}/`})) > 0` : [],
  );
  if (aboutThem.length > 0) await tx.delete(tables.cachedReplies).where(or(...aboutThem));
  return { accountId: idsOf(linked), requestId, ...(await dropUnused(tx)) };
}

export async function dropSittingsBefore(db: Db, moment: Date): Promise<void> {
  await db.delete(tables.sittings).where(lt(tables.sittings.updatedAt, moment));
}
