import { EngineLostError, type EngineOptions, EngineProcess, EngineSetupError } from './engine-process.ts';
import { byUrgency, FairQueue, type Queued } from './fair-queue.ts';
import type { Engines, Searcher, SessionOptions } from './searcher.ts';

/** Calls `ring` after `ms`, unless the function that it gives is called first. */
export type Alarm = (ring: () => void, ms: number) => () => void;

export interface PoolOptions extends EngineOptions {
  count: number;
  alarm?: Alarm;
}

const ATTEMPTS = 3;
/** Longer than a player thinks about a puzzle. Coming back costs an engine half a second. */
const IDLE_MS = 5 * 60_000;

const systemAlarm: Alarm = (ring, ms) => {
  const timer = setTimeout(ring, ms).unref();
  return () => clearTimeout(timer);
};

interface Job extends Queued {
  work(searcher: Searcher, engineName: string): Promise<unknown>;
  resolve(value: unknown): void;
  reject(reason: unknown): void;
  failures: number;
  cancelled: boolean;
}

interface Run {
  job: Job;
  startedAt: number;
  interrupted: boolean;
}

interface Slot {
  engine?: EngineProcess;
  run?: Run;
  cancelLeaving?: () => void;
}

class EnginePool implements Engines {
  readonly #options: EngineOptions;
  readonly #alarm: Alarm;
  readonly #slots: Slot[];
  readonly #queue = new FairQueue<Job>();
  #runsStarted = 0;
  #name?: string;
  #closed?: Error;

  constructor({ count, alarm = systemAlarm, ...options }: PoolOptions) {
    this.#alarm = alarm;
    this.#options = options;
    this.#slots = Array.from({ length: count }, () => ({}));
  }

  async name(): Promise<string> {
    return this.#name ?? this.#submit(async (_, name) => name, {});
  }

  session<T>(work: (engine: Searcher) => Promise<T>, options: SessionOptions = {}): Promise<T> {
    return this.#submit((searcher) => work(searcher), options);
  }

  async close(): Promise<void> {
    this.#closed ??= new Error('The engines have been shut down.');
    const running = this.#slots.flatMap(({ run }) => run?.job ?? []);
    for (const job of [...this.#queue.inOrder(), ...running]) this.#cancel(job, this.#closed);
    await Promise.all(this.#slots.map(({ engine }) => engine?.close()));
  }

  async #submit<T>(
    work: (searcher: Searcher, engineName: string) => Promise<T>,
    { priority = 'live', owner = {}, signal }: SessionOptions,
  ): Promise<T> {
    if (this.#closed) throw this.#closed;
    signal?.throwIfAborted();
    const { promise, resolve, reject } = Promise.withResolvers<T>();
    const job: Job = { work, priority, owner, resolve, reject, failures: 0, cancelled: false };
    // A signal of its own, since a game's many sessions would pass the listener limit of a shared one.
    const ownSignal = AbortSignal.any(signal ? [signal] : []);
    ownSignal.onabort = () => this.#cancel(job, ownSignal.reason);
    this.#queue.add(job);
    this.#dispatch();
    return promise.finally(() => {
      ownSignal.onabort = null;
    });
  }

  #cancel(job: Job, reason: unknown): void {
    job.cancelled = true;
    job.reject(reason);
    this.#queue.remove(job);
    for (const slot of this.#slots) if (slot.run?.job === job) interrupt(slot);
  }

  #dispatch(): void {
    const free = this.#slots.filter(({ run }) => !run);
    // Always in the same order, so that under a light load the last engines rest for long enough to leave.
    for (const slot of [...free.filter(hasEngine), ...free.filter((each) => !hasEngine(each))]) {
      const job = this.#queue.take();
      if (!job) return;
      void this.#serve(slot, job);
    }
    this.#preempt();
  }

  /** Frees an engine for each waiting job that outranks a running one. The newest run has least to lose. */
  #preempt(): void {
    const busy = this.#slots.flatMap((slot) =>
      slot.run?.interrupted === false ? { slot, ...slot.run } : [],
    );
    busy.sort((a, b) => byUrgency(b.job, a.job) || b.startedAt - a.startedAt);
    const unprovided = this.#queue.inOrder().slice(this.#slots.length - busy.length);
    busy.forEach(({ slot, job }, index) => {
      const waiting = unprovided[index];
      if (waiting && byUrgency(waiting, job) < 0) interrupt(slot);
    });
  }

  async #serve(slot: Slot, job: Job): Promise<void> {
    const run: Run = { job, startedAt: this.#runsStarted++, interrupted: false };
    slot.run = run;
    slot.cancelLeaving?.();
    try {
      if (!slot.engine || slot.engine.lost) slot.engine = new EngineProcess(this.#options);
      this.#name = await slot.engine.ready;
      await slot.engine.clearHash();
      job.resolve(await job.work(this.#searcher(slot.engine, run), this.#name));
    } catch (error) {
      const again = error instanceof EngineLostError ? ++job.failures < ATTEMPTS : run.interrupted;
      if (again && !job.cancelled) this.#queue.add(job);
      else job.reject(error);
    }
    slot.run = undefined;
    slot.cancelLeaving = this.#alarm(() => void slot.engine?.close(), IDLE_MS);
    this.#dispatch();
  }

  #searcher(engine: EngineProcess, run: Run): Searcher {
    return {
      search: async (request) => {
        const result = run.interrupted ? undefined : await engine.search(request);
        if (!result || run.interrupted) throw new Error('The session was interrupted.');
        this.#queue.charge(run.job, result.nodes);
        return result;
      },
    };
  }
}

function hasEngine({ engine }: Slot): boolean {
  return engine?.lost === false;
}

function interrupt({ run, engine }: Slot): void {
  if (run) run.interrupted = true;
  engine?.interrupt();
}

/** Up to `count` Stockfish processes, each started when it is needed and ended after five idle minutes. */
export function createEnginePool(options: PoolOptions): Engines {
  if (!Number.isInteger(options.count) || options.count < 1) {
    throw new EngineSetupError(`ENGINE_COUNT must be a whole number from 1 up, not ${options.count}.`);
  }
  if (/[\r\n]/.test(options.syzygyPath ?? '')) {
    throw new EngineSetupError('SYZYGY_PATH must not hold a line break.');
  }
  return new EnginePool(options);
}
