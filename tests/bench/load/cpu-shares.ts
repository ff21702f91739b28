import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { liveProcesses, type Program } from '../../processes/program.ts';

const TICKS_A_SECOND = 100;

export type CpuSeconds = Record<
  'engines' | "workers' Node" | 'PostgreSQL' | 'bot' | 'stand-ins' | 'other programs' | 'idle',
  number
>;

/** From Linux's /proc: the process's own seconds, and those of its children that have ended. */
function secondsOf(pid?: number): { own: number; ended: number } {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)?.split(' ') ?? [];
  const pair = (first: number): number =>
    (Number(fields[first]) + Number(fields[first + 1])) / TICKS_A_SECOND;
  return { own: pair(11), ended: pair(13) };
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** What each has used so far. This process holds the stand-ins, and its one other child is PostgreSQL. */
export function cpuSoFar(bot: Program, workers: Program[]): CpuSeconds {
  const live = liveProcesses();
  const childrenOf = (pid?: number): number[] =>
    live.filter(({ parent }) => parent === pid).map((each) => each.pid);
  const own = (pid?: number): number => secondsOf(pid).own;
  const below = (pid?: number): number => secondsOf(pid).ended + sum(childrenOf(pid).map(own));
  const programs = [bot, ...workers].map(({ pid }) => pid);
  // The listing's own `ps` is among the children, and has none.
  const servers = childrenOf(process.pid).filter(
    (pid) => !programs.includes(pid) && childrenOf(pid).length > 0,
  );
  const ours = {
    engines: sum(workers.map(({ pid }) => below(pid))),
    "workers' Node": sum(workers.map(({ pid }) => own(pid))),
    PostgreSQL: sum(servers.map((pid) => own(pid) + below(pid))),
    bot: own(bot.pid),
    'stand-ins': own(process.pid),
  };
  const cores = cpus().map(({ times }) => times);
  const busy = sum(cores.map(({ user, nice, sys, irq }) => user + nice + sys + irq)) / 1000;
  const all = (cores.length * performance.now()) / 1000;
  return { ...ours, 'other programs': busy - sum(Object.values(ours)), idle: all - busy };
}

/** Each one's share of all the cores between two readings. */
export function sharesText(before: CpuSeconds, after: CpuSeconds): string {
  const used = Object.entries(after).map(([name, seconds]) => ({
    name,
    seconds: Math.max(0, seconds - before[name as keyof CpuSeconds]),
  }));
  const total = sum(used.map(({ seconds }) => seconds));
  return used.map(({ name, seconds }) => `${name} ${((100 * seconds) / total).toFixed(1)}%`).join(', ');
}
