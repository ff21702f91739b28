interface Wait {
  check: () => void;
  fail: (reason: string) => void;
}

interface Goal<T> {
  /** Completes "Waiting for…". */
  what: string;
  find: () => T | undefined;
  /** What is there instead, for the failure's message. */
  dump: () => string;
}

/** Waits are kept by topic, such as a channel, so that a change costs nothing to those on other topics. */
export class Waits {
  readonly #byTopic = new Map<object, Set<Wait>>();
  readonly #timeoutMs: number;

  constructor(timeoutMs: number) {
    this.#timeoutMs = timeoutMs;
  }

  async until<T>(topic: object, { what, find, dump }: Goal<T>): Promise<T> {
    const outcome = Promise.withResolvers<{ found: T } | { reason: string }>();
    const wait: Wait = {
      check: () => {
        try {
          const found = find();
          if (found !== undefined) outcome.resolve({ found });
        } catch (error) {
          outcome.reject(error);
        }
      },
      fail: (reason) => outcome.resolve({ reason }),
    };
    const waits = this.#byTopic.get(topic) ?? new Set();
    this.#byTopic.set(topic, waits.add(wait));
    const timer = setTimeout(() => wait.fail(`It did not come in ${this.#timeoutMs} ms.`), this.#timeoutMs);
    wait.check();
    try {
      const result = await outcome.promise;
      if ('found' in result) return result.found;
      // Thrown here, so that the stack leads to the test that waited.
      throw new Error(`Waiting for ${what}. ${result.reason}\n\n${dump()}`);
    } finally {
      clearTimeout(timer);
      waits.delete(wait);
      if (waits.size === 0) this.#byTopic.delete(topic);
    }
  }

  changed(topic: object): void {
    for (const wait of this.#byTopic.get(topic) ?? []) wait.check();
  }

  failAll(reason: string): void {
    for (const waits of this.#byTopic.values()) for (const wait of waits) wait.fail(reason);
  }
}
