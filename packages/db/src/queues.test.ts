import { sql } from 'drizzle-orm';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { createJobQueue, deliveries, openDatabase, sites } from './index.ts';
import * as tables from './schema/index.ts';
import { scratchDatabase } from './testing.ts';

const scratch = await scratchDatabase();
const database = await openDatabase(scratch);
const { db } = database;
const errors = [];
const jobs = createJobQueue(database, ['committed', 'ranked', 'failing'], (error) => errors.push(error));
await jobs.start();
afterAll(async () => {
  await jobs.stop();
  await database.close();
  await scratch.remove();
});

const rollingBack = (work) =>
  expect(
    database.transaction((tx) => work(tx).then(() => Promise.reject(new Error('Undone')))),
  ).rejects.toThrow('Undone');

describe('jobs', () => {
  test('one sent in a transaction that rolls back never runs', async () => {
    const ran = [];
    await jobs.work('committed', 1, async ({ id }) => ran.push(id));
    await rollingBack((tx) => jobs.send(tx, 'committed', { id: 1 }));
    await database.transaction((tx) => jobs.send(tx, 'committed', { id: 2 }));
    await expect.poll(() => ran).toEqual([2]);
    expect(await db.$count(sql`pgboss.job`, sql`name = 'committed'`)).toBe(1);
  });

  test('the most urgent run first, and dropped ones not at all', async () => {
    for (const priority of [-2, 1, 5, 0]) await jobs.send(db, 'ranked', { priority }, { priority });
    await jobs.drop(db, 'priority', [5]);
    const ran = [];
    await jobs.work('ranked', 1, async ({ priority }) => ran.push(priority));
    await expect.poll(() => ran).toEqual([1, 0, -2]);
  });

  test('a failure is reported and counted, but its words are not stored', async () => {
    const seen = [];
    await jobs.send(db, 'failing', {});
    await jobs.work('failing', 1, async (_, { interruptions }) => {
      const quoting = await db.$count(sql`pgboss.job`, sql`output::text like '%Alice%'`);
      if (seen.push([interruptions, quoting]) === 1) throw new Error('Alice');
    });
    await expect.poll(() => seen.flat()).toEqual([0, 0, 1, 0]);
    expect(errors).toEqual([new Error('Alice')]);
  });
});

describe('the outbox', () => {
  beforeEach(() => db.delete(tables.deliveries).then(() => {}));
  const queue = (key, { rank = 1, payload = {}, delay = 0, tx = db } = {}) =>
    deliveries.queue(tx, { key, payload, rank }, delay);
  const lease = (limit = 10, seconds = 60) => deliveries.lease(db, [0, 2], limit, seconds);
  const keysOf = (rows) => rows.map(({ key }) => key).sort();

  test('news under one key merges, at the earlier time and better rank, with the later payload', async () => {
    await queue('post', { rank: 0, delay: 600 });
    expect(await lease()).toEqual([]);
    await queue('post', { rank: 2 });
    await queue('post', { rank: 2, delay: 600, payload: { last: true } });
    expect(await lease()).toMatchObject([{ rank: 0, payload: { last: true } }]);
  });

  test('a listener hears of what is committed, and nothing is left of a rollback', async () => {
    let heard = 0;
    const unlisten = await database.listen(deliveries.CHANNEL, () => heard++);
    await rollingBack((tx) => queue('undone', { tx }));
    await database.transaction((tx) => queue('kept', { tx }));
    await expect.poll(() => heard).toBe(1);
    await unlisten();
    expect(keysOf(await lease())).toEqual(['kept']);
  });

  test('senders take the best ranks of their lane, and never the same message', async () => {
    for (let index = 0; index < 12; index++) await queue(`${index % 4} ${index}`, { rank: index % 4 });
    expect((await lease(3)).map(({ rank }) => rank)).toEqual([0, 0, 0]);
    const taken = await Promise.all([lease(2), lease(2), lease(2)]);
    expect(keysOf(taken.flat())).toEqual(['1 1', '1 5', '1 9', '2 10', '2 2', '2 6']);
    expect(await lease()).toEqual([]);
  });

  test('a lease that runs out is taken again unless it was renewed', async () => {
    await queue('crashed');
    await queue('slow');
    await lease(2, 0);
    await deliveries.renew(db, ['slow'], 60);
    expect(await lease()).toMatchObject([{ key: 'crashed', tries: 2 }]);
  });

  test('a change made during a send is sent afterwards', async () => {
    await queue('post');
    const [first] = await lease();
    await queue('post');
    expect(await lease()).toEqual([]);
    await deliveries.finish(db, first);
    const [second] = await lease();
    await deliveries.finish(db, second);
    expect(await deliveries.countWaiting(db)).toBe(0);
  });

  test('a message that replaces a failing one starts its tries afresh', async () => {
    await queue('daily', { payload: { day: 1 } });
    await lease(1, 0);
    await queue('daily', { payload: { day: 1 } });
    expect(await lease(1, 0)).toMatchObject([{ tries: 2 }]);
    await queue('daily', { payload: { day: 2 } });
    expect(await lease()).toMatchObject([{ tries: 1 }]);
  });
});

test("a site's gate has one holder until it runs out, and waits for a live request that wants it", async () => {
  const hold = (holder, live, seconds = 60) => sites.holdGate(db, 'lichess', holder, live, seconds);
  expect([await hold('a', true), await hold('b', true), await hold('a', true, 0)]).toEqual([
    true,
    false,
    true,
  ]);
  await sites.wantGate(db, 'lichess', 60);
  expect([await hold('c', false), await hold('b', true)]).toEqual([false, true]);
  await sites.releaseGate(db, 'lichess', 'a');
  expect(await hold('a', true)).toBe(false);
});

test('refuses a job before the queue has started, and does not hang the transaction', async () => {
  const idle = createJobQueue(database, ['committed'], console.error);
  await expect(database.transaction((tx) => idle.send(tx, 'committed', {}))).rejects.toThrow(
    'not been started',
  );
  await idle.stop();
});
