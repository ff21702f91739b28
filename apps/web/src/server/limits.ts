import { Refusal } from '@blunderdeck/chess';
import { LRUCache } from 'lru-cache';

const MINUTE_MS = 60_000;
const MOST_REMEMBERED = 20_000;

export const MAX_JSON_BYTES = 16 * 1024;

/** How many a minute, for one player, or for one network address where there is no player. */
const A_MINUTE = {
  requests: 600,
  'failed sign-ins': 20,
  answers: 90,
  'tried moves': 60,
  uploads: 20,
  'account look-ups': 10,
  exports: 2,
} as const;

type Kind = keyof typeof A_MINUTE;

export class Limits {
  readonly #spent = new LRUCache<string, { count: number }>({ max: MOST_REMEMBERED, ttl: MINUTE_MS });

  readonly #done = new LRUCache<string, Promise<void>>({ max: MOST_REMEMBERED, ttl: 10 * MINUTE_MS });
  readonly #uploading = new Set<string>();

  /** For work that visitors must not be able to repeat at will. Those who come meanwhile wait for the same. */
  oncePerTenMinutes(key: string, work: () => Promise<void>): Promise<void> {
    const done = this.#done.get(key) ?? work();
    this.#done.set(key, done, { noUpdateTTL: true });
    return done;
  }

  /** An upload is held in memory while it is read. */
  async oneUploadAtATime<Result>(who: string, work: () => Promise<Result>): Promise<Result> {
    if (this.#uploading.has(who))
      throw new Refusal('too-fast', 'Your last games are still being read. Wait a moment.');
    this.#uploading.add(who);
    return work().finally(() => this.#uploading.delete(who));
  }

  check(kind: Kind, who: string): void {
    if ((this.#spent.get(`${kind}:${who}`)?.count ?? 0) >= A_MINUTE[kind])
      throw new Refusal(
        'too-fast',
        `That is over the limit of ${A_MINUTE[kind]} ${kind} a minute. Wait a moment.`,
      );
  }

  spend(kind: Kind, who: string): void {
    this.check(kind, who);
    const spent = this.#spent.get(`${kind}:${who}`);
    if (spent) spent.count++;
    else this.#spent.set(`${kind}:${who}`, { count: 1 });
  }
}
