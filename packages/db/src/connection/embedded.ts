import fs from 'node:fs';
import { join } from 'node:path';
import type { Refusal } from '@blunderdeck/chess';
import type { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { createCluster } from './cluster.ts';
import type { Connection } from './connection.ts';
import { Disk } from './disk.ts';
import { lockFolder } from './lock.ts';
import { startPGlite } from './pglite.ts';

/** A crash clears the counts, so all tables are then due. One that never changes must still be frozen in time. */
const TABLES_DUE = `
  select oid::regclass::text as name from pg_class join pg_stat_all_tables on relid = oid
  where relkind in ('r', 't') and relpersistence = 'p' and (
    last_vacuum is null
    or n_dead_tup + n_ins_since_vacuum > 0
    or relkind = 'r' and n_mod_since_analyze > 0
    or age(relfrozenxid) > current_setting('vacuum_freeze_table_age')::int
  )`;

/** A table at a time, since the thread is held for the length of a statement. */
async function maintain(pglite: PGlite): Promise<void> {
  await pglite.exec('select pg_stat_force_next_flush()');
  const { rows } = await pglite.query<{ name: string }>(TABLES_DUE);
  for (const { name } of rows) {
    await pglite.exec(`vacuum (process_toast false) ${name}`);
    await pglite.exec(`analyze ${name}`);
  }
  await pglite.exec('checkpoint');
}

async function checkWrites(pglite: PGlite, disk: Disk): Promise<void> {
  disk.tryWriting();
  const { failure } = disk;
  if (!failure) return;
  // This writes again the pages that were refused.
  await pglite.exec('checkpoint');
  if (disk.failure === failure) disk.failure = undefined;
}

export async function connectEmbedded(
  dataDir: string,
  purpose: string,
  onFailure: (failure: Refusal) => void = () => {},
): Promise<Connection> {
  fs.mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const unlock = lockFolder(dataDir, purpose);
  try {
    const disk = new Disk(join(dataDir, 'database'));
    if (!fs.existsSync(disk.folder)) await createCluster(disk.folder);
    const pglite = await startPGlite(disk, onFailure);
    const db = drizzle(pglite, { casing: 'snake_case' });
    return {
      db,
      embedded: true,
      bossOptions: async () => ({ db: (await import('pg-boss')).fromPglite(pglite), backend: 'pglite' }),
      migrate: (migrationsFolder) => migrate(db, { migrationsFolder }),
      listen: (channel, heard) => pglite.listen(channel, heard),
      maintain: () => maintain(pglite),
      checkWrites: () => checkWrites(pglite, disk),
      close: () => pglite.close().finally(unlock),
    };
  } catch (error) {
    unlock();
    throw error;
  }
}
