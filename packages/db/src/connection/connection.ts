import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import type { ConstructorOptions } from 'pg-boss';

/** The database or a transaction in it. Inside a transaction, use only that: the outer one hangs PGlite. */
export type Db = PgDatabase<PgQueryResultHKT>;

/** All that differs between PGlite and PostgreSQL. */
export interface Connection {
  db: Db;
  embedded: boolean;
  bossOptions: ConstructorOptions;
  migrate(migrationsFolder: string): Promise<void>;
  /** Gives the function that stops listening. */
  listen(channel: string, heard: () => void): Promise<() => Promise<void>>;
  close(): Promise<void>;
}
