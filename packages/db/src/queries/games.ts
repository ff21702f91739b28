import { eq } from 'drizzle-orm';
import type { Db } from '../connection/connection.ts';
import { type GameRow, games } from '../schema/index.ts';
import { only } from './rows.ts';

export async function get(db: Db, id: number): Promise<GameRow> {
  return only(await db.select().from(games).where(eq(games.id, id)));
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
