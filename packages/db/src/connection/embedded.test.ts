import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { createInterface } from 'node:readline';
import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase, sites } from '../index.ts';
import { scratchDatabase } from '../testing.ts';

const WRITER = `
  import { openDatabase, sites } from ${JSON.stringify(new URL('../index.ts', import.meta.url).href)};
  const database = await openDatabase({ dataDir: process.argv[1], purpose: 'blunderdeck start' });
  for (let count = 1; ; count++) {
    await database.transaction(async (tx) => {
      await sites.saveFact(tx, 'first', String(count));
      await sites.saveFact(tx, 'second', String(count));
    });
    console.log(count);
  }`;

async function embeddedScratch() {
  const scratch = await scratchDatabase('');
  onTestFinished(scratch.remove);
  return scratch;
}

test('a second process is told who holds the database; a kill frees it and loses no commit', async () => {
  const scratch = await embeddedScratch();
  const writer = spawn(process.execPath, ['--input-type=module', '-e', WRITER, scratch.dataDir], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => writer.kill('SIGKILL'));
  let committed = 0;
  createInterface(writer.stdout).on('line', (line) => {
    committed = Number(line);
  });
  await expect.poll(() => committed).toBeGreaterThan(20);

  await expect(openDatabase(scratch)).rejects.toMatchObject({
    code: 'database-locked',
    message: expect.stringContaining(`in use by blunderdeck start (process ${writer.pid} on `),
  });

  writer.kill('SIGKILL');
  await once(writer, 'close');
  const { db, close } = await openDatabase(scratch);
  const [first, second] = [await sites.findFact(db, 'first'), await sites.findFact(db, 'second')];
  await close();
  expect(Number(first)).toBeGreaterThanOrEqual(committed);
  expect(second).toBe(first);
});

test('many statements do not set V8 to optimise the SQL parser, which takes 550 MB', async () => {
  const source = `
    import { openDatabase } from ${JSON.stringify(new URL('../index.ts', import.meta.url).href)};
    const { db, close } = await openDatabase({ dataDir: process.argv[1], purpose: 'a test' });
    for (let count = 0; count < 500; count++) await db.execute('select ' + '('.repeat(200) + '1' + ')'.repeat(200));
    await close();`;
  const flags = ['--wasm-sync-tier-up', '--trace-wasm-compilation-times', '--input-type=module'];
  const { dataDir } = await embeddedScratch();
  const trace = execFileSync(process.execPath, [...flags, '-e', source, dataDir], { encoding: 'utf8' });
  const peaks = Array.from(trace.matchAll(/using TurboFan, took \d+ ms and (\d+)/g), ([, bytes]) =>
    Number(bytes),
  );
  expect(peaks.length).toBeGreaterThan(0);
  expect(Math.max(...peaks)).toBeLessThan(150e6);
});

test('each commit syncs the log to disk once, a read never, and a checkpoint syncs the tables', async () => {
  const database = await openDatabase(await embeddedScratch());
  onTestFinished(database.close);
  const fsync = vi.spyOn(fs, 'fsyncSync');
  onTestFinished(() => fsync.mockRestore());
  const syncsIn = async (work) => {
    fsync.mockClear();
    await work();
    return fsync.mock.calls.length;
  };

  for (const name of ['a', 'b', 'c']) {
    const twoWrites = async (tx) => {
      await sites.saveFact(tx, name, 'one');
      await sites.saveFact(tx, name, 'two');
    };
    expect(await syncsIn(() => database.transaction(twoWrites))).toBe(1);
  }
  expect(await syncsIn(() => sites.saveFact(database.db, 'd', 'outside a transaction'))).toBe(1);
  expect(await syncsIn(() => sites.findFact(database.db, 'a'))).toBe(0);
  expect(await syncsIn(database.maintain)).toBeGreaterThan(2);
});

test('maintenance takes every table at first, and then those that have changed', async () => {
  const { db, maintain, close } = await openDatabase(await embeddedScratch());
  onTestFinished(close);
  const counts = async () => {
    await maintain();
    const { rows } = await db.execute(sql`
      select vacuum_count, analyze_count from pg_stat_user_tables
      where relname in ('facts', 'players') order by relname`);
    return rows.flatMap(Object.values);
  };
  expect(await counts()).toEqual([1, 1, 1, 1]);
  expect(await counts()).toEqual([1, 1, 1, 1]);
  await sites.saveFact(db, 'a', 'inserted');
  expect(await counts()).toEqual([2, 2, 1, 1]);
  await sites.saveFact(db, 'a', 'updated');
  expect(await counts()).toEqual([3, 3, 1, 1]);
});

test('a loop of queries lets timers run, inside a transaction or outside', async () => {
  const database = await openDatabase(await embeddedScratch());
  onTestFinished(database.close);
  const queryUntilTimer = async (db) => {
    let fired = false;
    setTimeout(() => {
      fired = true;
    });
    for (let count = 0; count < 2000 && !fired; count++) await sites.findFact(db, 'any');
    return fired;
  };
  expect(await queryUntilTimer(database.db)).toBe(true);
  expect(await database.transaction(queryUntilTimer)).toBe(true);
});
