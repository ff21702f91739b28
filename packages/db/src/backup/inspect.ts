import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import type { Db } from '../connection/connection.ts';
import type { DatabaseSettings } from '../database.ts';
import { rowsOf, TABLES } from './catalog.ts';

/** False where opening would create an embedded database. */
export function hasDatabase({ url, dataDir }: Omit<DatabaseSettings, 'purpose'>): boolean {
  return url !== undefined || existsSync(join(dataDir, 'database'));
}

export async function holdsData(db: Db): Promise<boolean> {
  const anyRow = TABLES.map((table) => sql`(select 1 from ${sql.identifier(table)} limit 1)`);
  return (await rowsOf(db, sql.join(anyRow, sql` union all `))).length > 0;
}

/** Whether a bot or a worker is connected. Ask before starting this process's own job queue. */
export async function isServingOthers(db: Db): Promise<boolean> {
  const queues = sql`select 1 from pg_stat_activity where datname = current_database() and application_name like 'pgboss%'`;
  return (await rowsOf(db, queues)).length > 0;
}
