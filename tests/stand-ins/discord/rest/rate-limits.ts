import { hash } from 'node:crypto';

const GLOBAL_PER_SECOND = 50;
/** Discord publishes no figures for its buckets: these are the ones that its headers commonly report. */
const BUCKETS = [
  { route: /^(POST|PATCH) \/channels\/\*\/messages(\/\*)?$/, limit: 5, ms: 5000 },
  { route: /^\w+ \/webhooks\//, limit: 5, ms: 2000 },
  { route: /^\w+ \/(channels|guilds)\//, limit: 5, ms: 1000 },
];

export interface Reply {
  status: number;
  headers?: Record<string, string>;
  body?: unknown;
}

/** Allows `limit` takes in the `ms` that follow the first. */
export class Window {
  readonly limit: number;
  remaining = 0;
  readonly #ms: number;
  #endMs = 0;

  constructor(limit: number, ms: number) {
    this.limit = limit;
    this.#ms = ms;
  }

  get secondsLeft(): number {
    return Math.max(0, Math.ceil(this.#endMs - performance.now())) / 1000;
  }

  take(): boolean {
    if (performance.now() >= this.#endMs) {
      this.#endMs = performance.now() + this.#ms;
      this.remaining = this.limit;
    }
    if (this.remaining === 0) return false;
    this.remaining--;
    return true;
  }
}

export class RateLimits {
  readonly #global = new Window(GLOBAL_PER_SECOND, 1000);
  readonly #buckets = new Map<string, Window>();

  /** A 429, or else the headers for the real reply. `major` is the channel, server or webhook. */
  admit(
    route: string,
    major: string,
    countsGlobally: boolean,
  ): { refusal?: Reply; headers?: Reply['headers'] } {
    if (countsGlobally && !this.#global.take())
      return { refusal: tooManyRequests(this.#global.secondsLeft, 'global') };
    const rule = BUCKETS.find((bucket) => bucket.route.test(route));
    if (!rule) return {};

    const key = `${route} ${major}`;
    const window = this.#buckets.get(key) ?? new Window(rule.limit, rule.ms);
    this.#buckets.set(key, window);
    const admitted = window.take();
    const headers = {
      'X-RateLimit-Bucket': hash('md5', route),
      'X-RateLimit-Limit': `${window.limit}`,
      'X-RateLimit-Remaining': `${window.remaining}`,
      'X-RateLimit-Reset': `${Date.now() / 1000 + window.secondsLeft}`,
      'X-RateLimit-Reset-After': `${window.secondsLeft}`,
    };
    return { headers, refusal: admitted ? undefined : tooManyRequests(window.secondsLeft, 'user') };
  }
}

export function tooManyRequests(seconds: number, scope: 'global' | 'user' | 'shared'): Reply {
  const global = scope === 'global';
  return {
    status: 429,
    headers: {
      'Retry-After': `${Math.ceil(seconds)}`,
      'X-RateLimit-Scope': scope,
      ...(global && { 'X-RateLimit-Global': 'true' }),
    },
    body: { message: 'You are being rate limited.', retry_after: seconds, global },
  };
}
