// Loaded into the bot. A timer fires only between turns of the event loop, so the thread's CPU time from one
// firing to the next bounds the longest that anyone waited, whatever else the machine was doing.
import { type Profiler, Session } from 'node:inspector/promises';
import { basename } from 'node:path';
import { isMainThread } from 'node:worker_threads';

export interface Reading {
  longestMs: number;
  totalMs: number;
  /** The largest resident size. */
  megabytes: number;
  /** With `?profile`, where the longest stretch went. */
  blame?: string;
}

const TICK_MS = 2;
const TICKS_A_MEMORY_SAMPLE = 25;
/** A function is named if it was on the stack for this share of the stretch. */
const BLAMED_SHARE = 0.3;

const cpuMs = (): number => {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
};
/** The profiler's clock. */
const microseconds = (): number => Number(process.hrtime.bigint() / 1000n);

function blameFor(
  { nodes, samples = [], timeDeltas = [], startTime }: Profiler.Profile,
  from: number,
  to: number,
): string {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const parents = new Map(
    nodes.flatMap((node) => (node.children ?? []).map((child) => [child, node] as const)),
  );
  let time = startTime;
  const within = samples.filter((_, index) => {
    time += timeDeltas[index] ?? 0;
    return time >= from && time <= to;
  });
  const counts = new Map<string, number>();
  for (const sample of within) {
    const names = new Set<string>();
    for (let node = byId.get(sample); node; node = parents.get(node.id)) {
      const { functionName, url } = node.callFrame;
      const library = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(url)?.[1];
      if (library) names.add(library);
      else if (functionName && url.endsWith('.ts')) names.add(`${functionName} in ${basename(url)}`);
      else if (/^\((garbage|program)/.test(functionName)) names.add(functionName);
    }
    for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .filter(([, count], index) => index < 2 || count >= BLAMED_SHARE * within.length)
    .map(([name, count]) => `${name} ${Math.round((100 * count) / within.length)}%`)
    .join(', ');
}

async function startProfiler(): Promise<() => Promise<Profiler.Profile>> {
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.start');
  return async () => {
    const { profile } = await session.post('Profiler.stop');
    await session.post('Profiler.start');
    return profile;
  };
}

/** On SIGUSR2, prints a reading and starts afresh. */
async function watch(): Promise<void> {
  const takeProfile = import.meta.url.endsWith('?profile') ? await startProfiler() : undefined;
  const fresh = () => ({
    began: cpuMs(),
    cpu: cpuMs(),
    at: microseconds(),
    longestMs: 0,
    from: 0,
    to: 0,
    rss: 0,
    ticks: 0,
  });
  let state = fresh();
  const tick = (): void => {
    const [cpu, at] = [cpuMs(), microseconds()];
    if (cpu - state.cpu > state.longestMs)
      Object.assign(state, { longestMs: cpu - state.cpu, from: state.at, to: at });
    if (state.ticks++ % TICKS_A_MEMORY_SAMPLE === 0)
      state.rss = Math.max(state.rss, process.memoryUsage.rss());
    Object.assign(state, { cpu, at });
  };
  setInterval(tick, TICK_MS).unref();
  process.on('SIGUSR2', async () => {
    tick();
    const { longestMs, cpu, began, rss, from, to } = state;
    const blame = takeProfile && blameFor(await takeProfile(), from, to);
    const reading: Reading = { longestMs, totalMs: cpu - began, megabytes: rss / 2 ** 20, blame };
    console.log(`thread ${JSON.stringify(reading)}`);
    state = fresh();
  });
}

// The bot's children inherit the probe, since it must outlast the bot's own change into a new process.
if (isMainThread && process.argv[2] === 'start') await watch();
