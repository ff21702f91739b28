import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Row } from '../load/table.ts';
import type { Order, Peak } from './sampler.ts';

const MOST_MB = 900;

/** Follows the resident memory of some processes and all that they start. */
export class Gauge {
  readonly #sampler = new Worker(new URL('sampler.ts', import.meta.url));

  watch(pid: number): void {
    this.#sampler.postMessage({ watch: pid } satisfies Order);
  }

  /** The peak since the last row. It fails unless a process was seen for each of `expected`, a part of its command. */
  async row(what: string, expected: string[]): Promise<Row> {
    this.#sampler.postMessage('report' satisfies Order);
    const [{ sampled, bound, parts, commands }] = (await once(this.#sampler, 'message')) as [Peak];
    const unseen = expected.find((part) => !commands.some((command) => command.includes(part)));
    if (unseen) throw new Error(`${what}: no process of ${unseen} was seen.`);
    return {
      what,
      measured: `${Math.round(sampled)} MB; at most ${Math.round(bound)} MB (${parts.map(Math.round).join(' + ')})`,
      target: { text: `under ${MOST_MB} MB`, met: bound < MOST_MB },
    };
  }
}
