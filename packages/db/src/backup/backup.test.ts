import { createWriteStream, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { gunzipSync, gzipSync } from 'node:zlib';
import { gameFromMoves } from '@blunderdeck/chess';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { allMigrations, currentFormat } from '../connection/migrations.ts';
import { type Database, openDatabase } from '../database.ts';
import { createJobQueue } from '../job-queue.ts';
import { accounts, facts, games, members, players, servers } from '../schema/index.ts';
import { type Scratch, scratchDatabase } from '../testing.ts';
import { rowsOf, TABLES } from './catalog.ts';
import { checkBackup, loadBackup, streamBackup } from './index.ts';

const NOW = new Date('2027-01-04T12:00:00.123Z');
const AWKWARD = 'O\'Neil "\\N" {a,b}\n\r\t\u2028 NULL 👩‍🚀';
const PLAYERS = 3000;

// One is always embedded. The other is PostgreSQL when the tests are given one.
let scratches: Scratch[];
let embedded: Database;
let other: Database;
let file: string;

function pathOf(name: string) {
  return join(scratches[0].dataDir, name);
}

async function everything({ db }: Database) {
  const tables = [players, servers, members, accounts, games, facts];
  return Promise.all(tables.map((table) => db.select().from(table).orderBy(sql`1`)));
}

function load(database: Database, from: string, migrations?: ReturnType<typeof allMigrations>) {
  return database.transaction((tx) => loadBackup(tx, from, currentFormat(), migrations));
}

function edited(edit: (text: string) => string) {
  return gzipSync(edit(gunzipSync(readFileSync(file)).toString()));
}

beforeAll(async () => {
  scratches = [await scratchDatabase(''), await scratchDatabase()];
  [embedded, other] = await Promise.all(scratches.map(openDatabase));
  for (const database of [embedded, other]) {
    const jobs = createJobQueue(database, [], console.error);
    await jobs.start();
    await jobs.stop();
  }
  const { db } = embedded;
  await db.execute(
    sql`insert into players (id, last_active_at) select n, '2027-01-04Z' from generate_series(1, ${PLAYERS}::int) n`,
  );
  await db
    .insert(servers)
    .values({ id: 's', watchedChannelIds: [AWKWARD, '', 'NULL'], announcedWeek: '2027-01-04' });
  await db.insert(members).values({ serverId: 's', playerId: '1', name: AWKWARD, seenAt: NOW });
  const account = {
    playerId: '2',
    site: 'lichess',
    username: '',
    displayName: 'NULL',
    code: 'null',
  } as const;
  await db.insert(accounts).values({ ...account, id: 41 });
  // Valid in a `json` column, though PostgreSQL cannot turn it into text or `jsonb`.
  const game = gameFromMoves(['e4', 'e5'], { white: { name: `${AWKWARD}\0\ud83d` } });
  await db.insert(games).values({ identity: 'g', movesKey: 'k', game, fetched: false });
  await db.insert(facts).values({ name: 'long', value: 'é'.repeat(1_500_000) });
  file = pathOf('first.jsonl.gz');
  await streamBackup(embedded, createWriteStream(file), NOW);
});
afterAll(async () => {
  await Promise.all([embedded.close(), other.close()]);
  await Promise.all(scratches.map((scratch) => scratch.remove()));
});

test('every table that the migrations make is backed up', async () => {
  const made = await rowsOf<{ name: string }>(
    other.db,
    sql`select tablename as name from pg_tables where schemaname = 'public'`,
  );
  expect(TABLES.toSorted()).toEqual(made.map(({ name }) => name).sort());
});

test('every value survives the way to the other database and back, with its keys and numbering', async () => {
  const original = await everything(embedded);
  expect(await checkBackup(file)).toMatchObject({ createdAt: NOW, rows: { players: PLAYERS, games: 1 } });
  await load(other, file);
  await streamBackup(other, createWriteStream(pathOf('second.jsonl.gz')), NOW);
  await load(embedded, pathOf('second.jsonl.gz'));
  expect(await everything(embedded)).toEqual(original);

  const next = { playerId: '3', site: 'lichess', username: 'c', displayName: 'C', code: 'c' } as const;
  expect(await other.db.insert(accounts).values(next).returning()).toMatchObject([{ id: 42 }]);
  await expect(other.db.insert(accounts).values({ ...next, playerId: 'nobody' })).rejects.toMatchObject({
    cause: { code: '23503' },
  });
});

test('a backup is of one moment, and holds up no other work', async () => {
  await load(other, file);
  const chunks: Buffer[] = [];
  const destination = new Writable({
    highWaterMark: 1,
    write(chunk, _, done) {
      const first = chunks.push(chunk) === 1;
      if (first)
        other.db.execute(sql`with gone as (delete from players) delete from facts`).then(() => done(), done);
      else done();
    },
  });
  await streamBackup(other, destination, NOW);
  expect(await other.db.$count(players)).toBe(0);
  writeFileSync(pathOf('busy.jsonl.gz'), Buffer.concat(chunks));
  expect(await checkBackup(pathOf('busy.jsonl.gz'))).toEqual(await checkBackup(file));
});

test('a backup goes through the migrations that came after it', async () => {
  const steps = ['alter table members rename name to nickname', "update members set nickname = 'migrated'"];
  const later = { sql: steps, folderMillis: currentFormat() + 1, hash: '', bps: true };
  await load(other, file, [...allMigrations(), later]);
  expect([...(await rowsOf(other.db, sql`select nickname from members`))]).toEqual([
    { nickname: 'migrated' },
  ]);
});

test.each([
  ['cut short', () => readFileSync(file).subarray(0, -5), 'cut short'],
  ['empty', () => '', 'cut short'],
  ['altered', () => readFileSync(file).fill(7, 900, 910), 'damaged'],
  ['without its end', () => edited((text) => text.replace('{"end":true}\n', '')), 'cut short'],
  [
    'of a later version',
    () => edited((text) => text.replace('"format":', '"format":9')),
    'newer Blunderdeck',
  ],
  [
    'with an unknown table',
    () => edited((text) => text.replace('"table":"servers"', '"table":"x"')),
    'damaged',
  ],
  ['of plain text', () => '1. e4 e5', 'not a Blunderdeck backup'],
  ['of something else, gzipped', () => gzipSync('create table t ();\n'), 'not a Blunderdeck backup'],
])('a file %s is refused with nothing changed', async (_, content, message) => {
  writeFileSync(pathOf('bad'), content());
  await expect(load(embedded, pathOf('bad'))).rejects.toThrow(message);
  expect([await embedded.db.$count(players), await embedded.db.$count(facts)]).toEqual([PLAYERS, 1]);
});
