import { readFileSync } from 'node:fs';

export interface Cost {
  /** Seconds in the engines' processes. */
  engineCpu: number;
  /** Seconds in this process. */
  ownCpu: number;
  wall: number;
}

const TICKS_PER_SECOND = 100;

/** Of this process's living children, from Linux's /proc. */
function childSeconds(): number {
  const pids = readFileSync(`/proc/self/task/${process.pid}/children`, 'utf8').split(' ').filter(Boolean);
  const ticks = pids.map((pid) => {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)?.split(' ') ?? [];
    return Number(fields[11]) + Number(fields[12]);
  });
  return ticks.reduce((sum, count) => sum + count, 0) / TICKS_PER_SECOND;
}

export async function measured<T>(work: () => Promise<T>): Promise<{ value: T; cost: Cost }> {
  const [engineStart, ownStart, wallStart] = [childSeconds(), process.cpuUsage(), performance.now()];
  const value = await work();
  const { user, system } = process.cpuUsage(ownStart);
  const wall = (performance.now() - wallStart) / 1000;
  return { value, cost: { engineCpu: childSeconds() - engineStart, ownCpu: (user + system) / 1e6, wall } };
}
