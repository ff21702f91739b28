import { fileURLToPath } from 'node:url';
import { Refusal } from '@blunderdeck/chess';
import { max, sql } from 'drizzle-orm';
import { type MigrationMeta, readMigrationFiles } from 'drizzle-orm/migrator';
import { bigint, pgSchema } from 'drizzle-orm/pg-core';
import type { Connection, Db } from './connection.ts';

// The packaged program keeps its code the same two folders below its copy of the migrations.
export const MIGRATIONS_FOLDER: string = fileURLToPath(new URL('../../migrations', import.meta.url));

const applied = pgSchema('drizzle').table('__drizzle_migrations', {
  createdAt: bigint('created_at', { mode: 'number' }),
});

/** Oldest first. */
export function allMigrations(): MigrationMeta[] {
  return readMigrationFiles({ migrationsFolder: MIGRATIONS_FOLDER });
}

/** A format's version is the time stamp of its last migration. */
export function currentFormat(): number {
  return Math.max(...allMigrations().map((migration) => migration.folderMillis));
}

async function storedFormat(db: Db): Promise<number> {
  const [table] = await db
    .select({ name: sql<string | null>`name::text` })
    .from(sql`to_regclass('drizzle.__drizzle_migrations') as name`);
  if (!table?.name) return 0;
  const [latest] = await db.select({ format: max(applied.createdAt) }).from(applied);
  return latest?.format ?? 0;
}

export async function applyMigrations(connection: Connection): Promise<void> {
  const [stored, current] = [await storedFormat(connection.db), currentFormat()];
  if (stored > current) {
    throw new Refusal(
      'database-newer',
      'This database was written by a newer Blunderdeck, so it was left untouched. Upgrade Blunderdeck to open it.',
    );
  }
  if (stored < current) await connection.migrate(MIGRATIONS_FOLDER);
}
