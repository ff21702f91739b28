import { randomUUID } from 'node:crypto';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { createGzip } from 'node:zlib';
import { sql } from 'drizzle-orm';
import type { Db } from '../connection/connection.ts';
import type { Database } from '../database.ts';
import { columnsOf, rowsOf, TABLES } from './catalog.ts';
import { END_LINE, headerLine, type TableHeading } from './format.ts';

/** A row may be a few bytes or a month of games, so each fetch is sized by the one before. */
const FETCH_BYTES = 2 ** 19;

interface Cursor {
  name: string;
  heading: TableHeading;
}

async function openCursors(tx: Db, outlastTransaction: boolean): Promise<Cursor[]> {
  await tx.execute(sql`set transaction isolation level repeatable read, read only`);
  await tx.execute(sql`set local datestyle = 'ISO'`);
  await tx.execute(sql`set local timezone = 'UTC'`);
  await tx.execute(sql`set local extra_float_digits = 3`);
  const cursors: Cursor[] = [];
  for (const table of TABLES) {
    const name = randomUUID();
    const columns = (await columnsOf(tx, table)).map((column) => column.name);
    const texts = sql.join(
      columns.map((column) => sql`${sql.identifier(column)}::text`),
      sql`, `,
    );
    await tx.execute(
      sql`declare ${sql.identifier(name)} no scroll cursor ${sql.raw(outlastTransaction ? 'with hold' : '')}
          for select ${texts} from ${sql.identifier(table)}`,
    );
    cursors.push({ name, heading: { table, columns } });
  }
  return cursors;
}

async function* backupText(db: Db, cursors: Cursor[], now: Date): AsyncGenerator<string> {
  yield `${headerLine(now)}\n`;
  for (const { name, heading } of cursors) {
    yield `${JSON.stringify(heading)}\n`;
    for (let count = 1; ; ) {
      const rows = await rowsOf<object>(db, sql`fetch ${sql.raw(`${count}`)} from ${sql.identifier(name)}`);
      if (rows.length === 0) break;
      const text = rows.map((row) => `${JSON.stringify(Object.values(row))}\n`).join('');
      count = Math.min(4 * count, Math.ceil((count * FETCH_BYTES) / text.length));
      yield await setImmediate(text);
    }
  }
  yield `${END_LINE}\n`;
}

/** Writes every table as it was at one moment, while the bot goes on working. */
export async function streamBackup(database: Database, destination: Writable, now: Date): Promise<void> {
  const write = (db: Db, cursors: Cursor[]): Promise<void> =>
    pipeline(backupText(db, cursors, now), createGzip(), destination);
  if (!database.embedded)
    return database.db.transaction(async (tx) => write(tx, await openCursors(tx, false)));

  // PGlite has one session, so a long transaction would stop the bot. A held cursor is a copy, read at leisure.
  const cursors = await database.transaction((tx) => openCursors(tx, true));
  try {
    await write(database.db, cursors);
  } finally {
    for (const { name } of cursors) await database.db.execute(sql`close ${sql.identifier(name)}`);
  }
}
