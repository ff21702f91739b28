import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { START_FEN } from '@blunderdeck/chess';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { EngineSetupError } from './engine-process.ts';
import { createEnginePool, type PoolOptions } from './pool.ts';
import type { Searcher } from './searcher.ts';

const folder = mkdtempSync(join(tmpdir(), 'engines-'));
afterAll(() => rmSync(folder, { recursive: true }));

const LITE = createRequire(import.meta.url).resolve('stockfish/bin/stockfish-19-lite-single.js');
const RUN_LITE = `exec "${process.execPath}" "${LITE}"`;
const short = { startFen: START_FEN, moves: ['e2e4'], nodes: 3000 };
const endless = { ...short, nodes: 2_000_000_000 };

/** A program for STOCKFISH_PATH that notes each of its process ids. By default, the quick-starting Stockfish. */
function program(script = RUN_LITE) {
  const home = mkdtempSync(join(folder, 'engine '));
  const [path, log] = [join(home, 'stockfish'), join(home, 'pids')];
  writeFileSync(path, `#!/bin/sh\necho $$ >> "${log}"\n${script}\n`, { mode: 0o755 });
  const pids = () => (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n').map(Number) : []);
  return { path, pids };
}

function pool(options: Partial<PoolOptions>) {
  const engines = createEnginePool({ count: 1, ...options });
  onTestFinished(() => engines.close());
  return engines;
}

/** A process that has ended but that nobody has collected yet is not running. */
function isRunning(pid: number) {
  const listing = execFileSync('ps', ['-A', '-o', 'pid=,stat='], { encoding: 'utf8' });
  return new RegExp(`^ *${pid} +[^Z ]`, 'm').test(listing);
}

function searchEndlessly(started: () => void) {
  return (engine: Searcher) => {
    const search = engine.search(endless);
    started();
    return search;
  };
}

function handClock() {
  const alarms = new Set<{ at: number; ring(): void }>();
  let now = 0;
  return {
    alarm(ring: () => void, ms: number) {
      const entry = { at: now + ms, ring };
      alarms.add(entry);
      return () => void alarms.delete(entry);
    },
    async pass(minutes: number) {
      await setImmediate();
      now += minutes * 60_000;
      for (const entry of alarms) if (entry.at <= now && alarms.delete(entry)) entry.ring();
    },
  };
}

test('an engine leaves after five idle minutes, never in mid-session, and comes back when needed', async () => {
  const { path, pids } = program();
  const { alarm, pass } = handClock();
  const engines = pool({ count: 2, stockfishPath: path, alarm });
  const search = () => engines.session((engine) => engine.search(short));
  const [first] = await Promise.all([search(), search()]);
  const running = () => pids().filter(isRunning).length;

  await pass(4);
  expect(running()).toBe(2);
  await engines.session((engine) => pass(10).then(() => engine.search(short)));
  await expect.poll(running).toBe(1);
  await pass(4);
  await search();
  await pass(5);
  await expect.poll(running).toBe(0);
  expect(pids()).toHaveLength(2);

  expect(await search()).toEqual(first);
  expect(running()).toBe(1);
});

test("the bundled engine searches exactly as under its package's own launcher, and can be stopped", async () => {
  const { path } = program(RUN_LITE.replace('-lite', ''));
  const searches = async (engine: Searcher) => [
    await engine.search({ ...short, nodes: 20_000, lines: 2 }),
    await engine.search({ ...short, moves: ['e2e4', 'c7c5'], nodes: 20_000 }),
  ];
  const ours = pool({});
  const searching = Promise.withResolvers<void>();
  const stop = new AbortController();
  const stopped = ours.session(searchEndlessly(searching.resolve), { signal: stop.signal });
  await searching.promise;
  stop.abort();
  await expect(stopped).rejects.toThrow();
  expect(await ours.session(searches)).toEqual(await pool({ stockfishPath: path }).session(searches));
});

describe('sessions', () => {
  test('engines start only when needed, and close ends them and their work', async () => {
    const { path, pids } = program();
    const engines = pool({ count: 3, stockfishPath: path });
    expect(pids()).toEqual([]);
    expect(await engines.name()).toMatch(/^Stockfish 19/);
    const searching = Promise.withResolvers<void>();
    const cutShort = expect(engines.session(searchEndlessly(searching.resolve))).rejects.toThrow('shut down');
    await searching.promise;
    await engines.close();
    await cutShort;
    expect(pids().map(isRunning)).toEqual([false]);
    await expect(engines.session(async () => 1)).rejects.toThrow('shut down');
  });

  test('an urgent session takes the engine, and the displaced one runs again to the same result', async () => {
    const engines = pool({ stockfishPath: program().path });
    const expected = await engines.session((engine) => engine.search(short));
    const searching = Promise.withResolvers<void>();
    const events: string[] = [];
    const background = engines.session(
      async (engine) => {
        events.push('background');
        return events.length === 1 ? searchEndlessly(searching.resolve)(engine) : engine.search(short);
      },
      { priority: 'background' },
    );
    await searching.promise;
    const answer = engines.session(
      (engine) => {
        events.push('answer');
        return engine.search(short);
      },
      { priority: 'answer' },
    );
    expect(await Promise.all([answer, background])).toEqual([expected, expected]);
    expect(events).toEqual(['background', 'answer', 'background']);
  });

  test('an abort or a bad request frees the engine without replacing it', async () => {
    const { path, pids } = program();
    const engines = pool({ stockfishPath: path });
    const controller = new AbortController();
    const { signal } = controller;
    const running = engines.session(
      searchEndlessly(() => controller.abort(new Error('no longer wanted'))),
      { signal },
    );
    const waiting = engines.session((engine) => engine.search(endless), { signal });
    await Promise.all(
      [running, waiting].map((session) => expect(session).rejects.toThrow('no longer wanted')),
    );
    await expect(engines.session((engine) => engine.search({ ...short, moves: ['e4'] }))).rejects.toThrow(
      'UCI',
    );
    expect((await engines.session((engine) => engine.search(short))).lines).toHaveLength(1);
    expect(pids()).toHaveLength(1);
  });
});

describe('failures', () => {
  test('an engine that dies in mid-search is replaced', async () => {
    const { path, pids } = program();
    const result = await pool({ stockfishPath: path }).session((engine) => {
      const [first, second] = pids();
      if (second || !first) return engine.search(short);
      return searchEndlessly(() => process.kill(first, 'SIGKILL'))(engine);
    });
    expect(result.lines).toHaveLength(1);
    expect(pids()).toHaveLength(2);
  });

  test('an engine that always hangs is replaced twice, and then the session fails', async () => {
    const { path, pids } = program(
      'while read command; do case $command in uci) echo uciok;; isready) echo readyok;; esac; done',
    );
    const session = pool({ stockfishPath: path, patienceMs: 1500 }).session((engine) => engine.search(short));
    await expect(session).rejects.toThrow('stopped answering');
    await expect.poll(() => pids().map(isRunning)).toEqual([false, false, false]);
  });

  test.each([
    ['a missing file', () => join(folder, 'absent')],
    ['a folder', () => folder],
    ['another kind of program', () => program('echo usage; exit 1').path],
  ])('STOCKFISH_PATH as %s is named in the error', async (_, path) => {
    const stockfishPath = path();
    const error = await pool({ stockfishPath })
      .name()
      .catch((thrown) => thrown);
    expect(error).toBeInstanceOf(EngineSetupError);
    expect(error.message).toContain(`STOCKFISH_PATH is ${stockfishPath}`);
  });

  test('bad settings are refused at once', () => {
    expect(() => createEnginePool({ count: 0 })).toThrow('ENGINE_COUNT');
    expect(() => createEnginePool({ count: 1, syzygyPath: '/tables\nquit' })).toThrow('SYZYGY_PATH');
  });

  test('no engine outlives a parent that is killed in mid-search', async () => {
    const { path, pids } = program();
    const source = `
      import { createEnginePool } from ${JSON.stringify(new URL('./pool.ts', import.meta.url).href)};
      await createEnginePool({ count: 1, stockfishPath: process.argv[1] }).session((engine) => {
        setTimeout(() => console.log('searching'), 200);
        return engine.search(${JSON.stringify(endless)});
      });`;
    const parent = spawn(process.execPath, ['--input-type=module', '-e', source, path]);
    await once(parent.stdout, 'data');
    expect(pids().map(isRunning)).toEqual([true]);
    parent.kill('SIGKILL');
    await expect.poll(() => pids().map(isRunning)).toEqual([false]);
  });
});

test('SYZYGY_PATH goes to an engine that has the option', async () => {
  const heard = join(folder, 'heard');
  const { path } = program(`while read command; do echo "$command" >> "${heard}"; case $command in
    uci) echo "option name SyzygyPath type string default <empty>"; echo uciok;; isready) echo readyok;; esac; done`);
  await pool({ stockfishPath: path, syzygyPath: '/my tables' }).name();
  expect(readFileSync(heard, 'utf8')).toContain('setoption name SyzygyPath value /my tables\n');
});
