import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { promisify } from 'node:util';
import { generateDrizzleJson, generateMigration } from 'drizzle-kit/api';
import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { connectEmbedded } from './connection/embedded.ts';
import { allMigrations, currentFormat } from './connection/migrations.ts';
import { connectServer } from './connection/server.ts';
import { openDatabase, players, sites } from './index.ts';
import * as schema from './schema/index.ts';
import { scratchDatabase } from './testing.ts';

const onServer = test.runIf(process.env.TEST_DATABASE_URL);
const APPLIED = sql`drizzle.__drizzle_migrations`;

async function scratch() {
  const made = await scratchDatabase();
  onTestFinished(made.remove);
  return made;
}

test('the migrations are up to date with the schema', async () => {
  const meta = new URL('../migrations/meta/', import.meta.url);
  const latest = readdirSync(meta)
    .filter((name) => name.endsWith('_snapshot.json'))
    .sort()
    .at(-1);
  const snapshot = JSON.parse(readFileSync(new URL(latest, meta), 'utf8'));
  expect(
    await generateMigration(snapshot, generateDrizzleJson(schema, snapshot.id, undefined, 'snake_case')),
  ).toEqual([]);
});

test('a database from a newer version is refused and left as it was', async () => {
  const settings = await scratch();
  const newer = await openDatabase(settings);
  await sites.saveFact(newer.db, 'kept', 'yes');
  await newer.db.execute(sql`update ${APPLIED} set created_at = created_at + 1`);
  await newer.close();

  await expect(openDatabase(settings)).rejects.toMatchObject({ code: 'database-newer' });

  const { db, close } = settings.url
    ? await connectServer(settings.url)
    : await connectEmbedded(settings.dataDir, 'a test');
  onTestFinished(close);
  expect(await sites.findFact(db, 'kept')).toBe('yes');
  expect(await db.$count(APPLIED)).toBe(allMigrations().length);
  expect(await db.$count(APPLIED, sql`created_at = ${currentFormat() + 1}`)).toBe(1);
});

test('an unreachable server is refused by its cause, without the password', async () => {
  const closed = createServer().listen(0, '127.0.0.1');
  await once(closed, 'listening');
  const url = `postgres://deck:hunter2@127.0.0.1:${closed.address().port}/deck`;
  await once(closed.close(), 'close');
  const refusal = await openDatabase({ url, dataDir: '', purpose: 'a test' }).catch((error) => error);
  expect(refusal).toMatchObject({
    code: 'database-unreachable',
    message: expect.stringContaining('ECONNREFUSED'),
  });
  expect(refusal.message).not.toContain('hunter2');
});

onServer('processes that start together on an empty database migrate it once', async () => {
  const settings = await scratch();
  const script = `
    import { openDatabase, createJobQueue } from ${JSON.stringify(new URL('./index.ts', import.meta.url).href)};
    const database = await openDatabase({ url: process.argv[1] });
    const jobs = createJobQueue(database, ['one', 'two'], console.error);
    await jobs.start();
    await jobs.stop();
    await database.close();`;
  const start = () =>
    promisify(execFile)(process.execPath, ['--input-type=module', '-e', script, settings.url]);
  expect((await Promise.all([start(), start()])).map(({ stderr }) => stderr)).toEqual(['', '']);
  const { db, close } = await openDatabase(settings);
  onTestFinished(close);
  expect(await db.$count(APPLIED)).toBe(allMigrations().length);
});

onServer(
  'connections that overlap exactly also migrate once, and a deadlock between them is retried',
  async () => {
    const settings = await scratch();
    const databases = await Promise.all([openDatabase(settings), openDatabase(settings)]);
    onTestFinished(() => Promise.all(databases.map((database) => database.close())));
    const holding = [Promise.withResolvers(), Promise.withResolvers()];
    let runs = 0;
    await Promise.all(
      databases.map((database, own) =>
        database.transaction(async (tx) => {
          runs++;
          await players.enter(tx, `player ${own}`, new Date());
          holding[own].resolve();
          await holding[1 - own].promise;
          await players.enter(tx, `player ${1 - own}`, new Date());
        }),
      ),
    );
    expect(runs).toBeGreaterThan(2);
    expect(await databases[0].db.$count(APPLIED)).toBe(allMigrations().length);
  },
);
