import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from '../load/table.ts';
import { GROWS_WITH_HISTORY, GROWTH, type Kind, TARGETS } from './targets.ts';

export const PLAYERS = ['new', 'veteran'] as const;
export type Player = (typeof PLAYERS)[number];

/** Times one use of a feature. `use` must throw unless the player got what they asked for. */
export type Stopwatch = <T>(feature: string, kind: Kind, use: () => Promise<T>) => Promise<T>;

/** The runs of each feature, the first included. */
export const RUNS = 3;
/** Shorter than any player's, but it lets what one step leaves behind end before the next. */
const PAUSE_MS = 20;

type Entry = { kind: Kind } & Record<Player, number[]>;

const median = (times: number[]): number => percentile(times, 0.5);
const figure = (ms: number): string => Math.round(ms).toLocaleString('en');

function missesOf(entry: Entry): string[] {
  const target = TARGETS[entry.kind];
  const misses = PLAYERS.flatMap((player) => [
    median(entry[player]) > target.median && `${player}'s median`,
    Math.max(...entry[player]) > target.slowest && `${player}'s slowest`,
  ]);
  const allowed = Math.max(GROWTH.unnoticedMs, GROWTH.times * median(entry.new));
  const grows = !GROWS_WITH_HISTORY.includes(entry.kind) && median(entry.veteran) > allowed;
  return [...misses, grows && 'growth'].filter((miss) => miss !== false);
}

function cell(times: number[]): string {
  return times.length > 1
    ? `${figure(median(times))} (${figure(Math.max(...times))})`
    : times.map(figure).join('');
}

/** One front end's times. */
export class Timesheet {
  readonly #title: string;
  readonly #entries = new Map<string, Entry>();
  readonly #faults: unknown[] = [];

  constructor(title: string) {
    this.#title = title;
  }

  /** A failure ends `tour`, and fails the sheet. */
  async record(player: Player, tour: (time: Stopwatch) => Promise<void>): Promise<void> {
    const time: Stopwatch = async (feature, kind, use) => {
      await sleep(PAUSE_MS);
      const began = performance.now();
      const result = await use().catch((cause) => {
        throw new Error(`"${feature}" failed for the ${player} player.`, { cause });
      });
      const entry = this.#entries.get(feature) ?? { kind, new: [], veteran: [] };
      entry[player].push(performance.now() - began);
      this.#entries.set(feature, entry);
      return result;
    };
    await tour(time).catch((fault) => this.#faults.push(fault));
  }

  /** So that a new command or route cannot be left out by oversight. */
  requireNoneOf(untimed: string[]): void {
    if (untimed.length > 0) this.#faults.push(`Not timed: ${untimed.join(', ')}`);
  }

  /** Prints it as Markdown, and gives whether all was well. */
  report(): boolean {
    console.log(`\n| ${this.#title} | New player, ms | Veteran, ms | Target |\n|-|-|-|-|`);
    let isMet = this.#faults.length === 0;
    for (const [feature, entry] of this.#entries) {
      const misses = missesOf(entry);
      isMet &&= misses.length === 0;
      const verdict = misses.length > 0 ? `: MISSED (${misses.join(', ')})` : '';
      console.log(`| ${feature} | ${cell(entry.new)} | ${cell(entry.veteran)} | ${entry.kind}${verdict} |`);
    }
    for (const fault of this.#faults) console.error(fault);
    return isMet;
  }
}
