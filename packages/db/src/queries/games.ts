import type { Game } from '@blunderdeck/chess';
import { eq } from 'drizzle-orm';
import type { Db } from '../connection/connection.ts';
import { type GameRow, games } from '../schema/index.ts';
import { anyOf, only } from './rows.ts';

export async function get(db: Db, id: number): Promise<GameRow> {
  return only(await db.select().from(games).where(eq(games.id, id)));
}

export async function byIds(db: Db, ids: number[]): Promise<Map<number, Game>> {
  const rows = await db.select({ id: games.id, game: games.game }).from(games).where(anyOf(games.id, ids));
  return new Map(rows.map(({ id, game }) => [id, game]));
}

export async function findByIdentity(db: Db, identity: string): Promise<GameRow | undefined> {
  return (await db.select().from(games).where(eq(games.identity, identity)))[0];
}

/** A game seen again is brought up to date: its site may have analysed it since. */
export async function save(db: Db, row: typeof games.$inferInsert): Promise<GameRow> {
  const set = { game: row.game, evaluations: row.evaluations };
  return only(
    await db.insert(games).values(row).onConflictDoUpdate({ target: games.identity, set }).returning(),
  );
}
