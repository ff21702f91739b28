import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import type { ConstructorOptions } from 'pg-boss';

/** The database or a transaction in it. Inside a transaction, use only that: the outer one hangs PGlite. */
export type Db = PgDatabase<PgQueryResultHKT>;

/** All that differs between PGlite and PostgreSQL. */
export interface Connection {
  db: Db;
  embedded: boolean;
  bossOptions(): Promise<ConstructorOptions>;
  migrate(migrationsFolder: string): Promise<void>;
  /** Gives the function that stops listening. */
  listen(channel: string, heard: () => void): Promise<() => Promise<void>>;
  /** PGlite has no background processes to do this for it. */
  maintain(): Promise<void>;
  /** Throws the cause while the database can be read but not written. */
  checkWrites(): Promise<void>;
  close(): Promise<void>;
}
