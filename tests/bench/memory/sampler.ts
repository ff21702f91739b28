// A worker thread, so that no work of the stand-ins delays a sample. It reads Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs';
import { parentPort } from 'node:worker_threads';

const EVERY_MS = 20;

export interface Peak {
  /** The largest sum of resident sizes in any sample, in MB. */
  sampled: number;
  /** The largest sum of the high-water marks of processes that ran together. No moment between samples was higher. */
  bound: number;
  /** The marks that make up `bound`. */
  parts: number[];
  /** Of every process that was seen. */
  commands: string[];
}

/** A process to count with its descendants, or a call for the peak since the last. */
export type Order = { watch: number } | 'report';

interface Usage {
  command: string;
  resident: number;
  highest: number;
}

function family(pid: number, parentCommand?: string): Usage[] {
  try {
    const read = (name: string): string => readFileSync(`/proc/${pid}/${name}`, 'utf8');
    const [command, status] = [read('cmdline'), read('status')];
    // Between fork and exec, a child shows its parent's own pages as its own.
    if (!command || command === parentCommand) return [];
    const megabytes = (name: string): number => Number(status.match(`${name}:\\s+(\\d+)`)?.[1] ?? 0) / 1024;
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      (task) => read(`task/${task}/children`).match(/\d+/g) ?? [],
    );
    return [
      { command, resident: megabytes('VmRSS'), highest: megabytes('VmHWM') },
      ...children.flatMap((child) => family(Number(child), command)),
    ];
  } catch (error) {
    if (['ENOENT', 'ESRCH'].includes(Object(error).code)) return [];
    throw error;
  }
}

const noPeak = (): Peak => ({ sampled: 0, bound: 0, parts: [], commands: [] });
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const roots: number[] = [];
let peak = noPeak();

function sample(): void {
  const usages = roots.flatMap((pid) => family(pid));
  const parts = usages.map(({ highest }) => highest);
  peak.sampled = Math.max(peak.sampled, sum(usages.map(({ resident }) => resident)));
  if (sum(parts) > peak.bound) Object.assign(peak, { bound: sum(parts), parts });
  for (const { command } of usages) if (!peak.commands.includes(command)) peak.commands.push(command);
}

setInterval(sample, EVERY_MS);
parentPort?.on('message', (order: Order) => {
  if (order !== 'report') return void roots.push(order.watch);
  sample();
  parentPort?.postMessage(peak);
  peak = noPeak();
});
