// Writes an empty, migrated database to standard output, as a zip inside a gzip, which Node unpacks natively.
import { gzipSync } from 'node:zlib';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { type Zippable, zipSync } from 'fflate';
import { getConstructionPlans } from 'pg-boss';
import { MIGRATIONS_FOLDER } from './migrations.ts';

/** Two thirds of a new cluster's files, and only `create database` reads them. */
const TEMPLATES = ['template0', 'template1'];

// In memory and with few buffers, it takes 300 MB less.
const pglite = await PGlite.create({ initDbStartParams: ['--set', 'shared_buffers=32MB'] });
for (const name of TEMPLATES) {
  await pglite.exec(`alter database ${name} is_template false`);
  await pglite.exec(`drop database ${name}`);
}
await migrate(drizzle(pglite), { migrationsFolder: MIGRATIONS_FOLDER });
await pglite.exec(getConstructionPlans('pgboss', { backend: 'pglite' }));
const { FS: files } = pglite.Module;
await pglite.close();

function read(folder: string): Zippable {
  const names: string[] = files.readdir(folder).filter((name: string) => name !== '.' && name !== '..');
  return Object.fromEntries(
    names.map((name) => {
      const path = `${folder}/${name}`;
      return [name, files.isDir(files.stat(path).mode) ? read(path) : files.readFile(path)];
    }),
  );
}

process.stdout.write(gzipSync(zipSync(read(PGlite.paths.PGDATA), { level: 0 })));
