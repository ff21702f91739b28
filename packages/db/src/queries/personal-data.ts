import { and, eq, inArray, lt, notExists, or, type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Db } from '../connection/connection.ts';
import * as tables from '../schema/index.ts';

const {
  accounts,
  analyses,
  attempts,
  cachedReplies,
  cards,
  games,
  items,
  members,
  players,
  plays,
  puzzles,
  requests,
} = tables;

/** Every row about the player, by table. */
export async function collect(db: Db, playerId: string): Promise<Record<string, unknown[]>> {
  const ownCards = db.select({ id: cards.id }).from(cards).where(eq(cards.playerId, playerId));
  const owned = { accounts, members, requests, plays, cards, practiceDays: tables.practiceDays };
  const collected: Record<string, unknown[]> = {
    players: await db.select().from(players).where(eq(players.id, playerId)),
    attempts: await db.select().from(attempts).where(inArray(attempts.cardId, ownCards)).orderBy(attempts.id),
    games: await db
      .select({ id: games.id, game: games.game })
      .from(games)
      .where(anyOf(games.id, (await usedBy(db, playerId)).gameIds)),
  };
  for (const [name, table] of Object.entries(owned)) {
    collected[name] = await db.select().from(table).where(eq(table.playerId, playerId));
  }
  return collected;
}

/** One parameter, however many ids. */
function anyOf(column: PgColumn, ids: number[]): SQL {
  return sql`${column} = any(${`{${ids.join(',')}}`}::text::int[])`;
}

async function usedBy(db: Db, playerId: string): Promise<{ gameIds: number[]; analysisIds: number[] }> {
  const used = [
    ...(await db
      .select({ gameId: items.gameId, analysisId: items.analysisId })
      .from(items)
      .innerJoin(requests, eq(requests.id, items.requestId))
      .where(eq(requests.playerId, playerId))),
    ...(await db
      .select({ gameId: plays.gameId, analysisId: plays.analysisId })
      .from(plays)
      .where(eq(plays.playerId, playerId))),
    ...(await db
      .select({ gameId: cards.gameId, analysisId: puzzles.analysisId })
      .from(cards)
      .innerJoin(puzzles, eq(puzzles.id, cards.puzzleId))
      .where(eq(cards.playerId, playerId))),
  ];
  return {
    gameIds: used.flatMap(({ gameId }) => gameId ?? []),
    analysisIds: used.flatMap(({ analysisId }) => analysisId ?? []),
  };
}

/** Deletes the player, and the games and analyses, queued or done, that nobody else uses. */
export async function erase(tx: Db, playerId: string): Promise<void> {
  const { gameIds, analysisIds } = await usedBy(tx, playerId);
  const linked = await tx.select().from(accounts).where(eq(accounts.playerId, playerId));
  await tx.delete(players).where(eq(players.id, playerId));
  const unusedIn = (user: PgColumn, used: PgColumn): SQL =>
    notExists(tx.select({ user }).from(user.table).where(eq(user, used)));
  const gameUsers = [items.gameId, plays.gameId, cards.gameId];
  await tx
    .delete(games)
    .where(and(anyOf(games.id, gameIds), ...gameUsers.map((user) => unusedIn(user, games.id))));
  const itsCards = tx
    .select({ id: cards.id })
    .from(puzzles)
    .innerJoin(cards, eq(cards.puzzleId, puzzles.id))
    .where(eq(puzzles.analysisId, analyses.id));
  const unused = [items.analysisId, plays.analysisId].map((user) => unusedIn(user, analyses.id));
  await tx.delete(analyses).where(and(anyOf(analyses.id, analysisIds), ...unused, notExists(itsCards)));
  const aboutThem = linked.map(
    ({ username }) => sql`strpos(${cachedReplies.url} || '/', ${`/${username}/`}) > 0`,
  );
  if (aboutThem.length > 0) await tx.delete(cachedReplies).where(or(...aboutThem));
}

export async function dropSittingsBefore(db: Db, moment: Date): Promise<void> {
  await db.delete(tables.sittings).where(lt(tables.sittings.updatedAt, moment));
}
