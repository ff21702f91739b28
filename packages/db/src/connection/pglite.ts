import { setFlagsFromString } from 'node:v8';
import { Refusal } from '@blunderdeck/chess';
import { PGlite, protocol } from '@electric-sql/pglite';
import type { Disk, FileLayer } from './disk.ts';
import { shareThread } from './thread-share.ts';

const SETTINGS = {
  fsync: 'on',
  wal_sync_method: 'fsync',
  // `analyze` reads 300 rows for each point of this, in one statement. PostgreSQL's own is 100.
  default_statistics_target: 10,
  // PostgreSQL's own is 128 MB. The system caches the files too, and gives that memory up when it is needed.
  shared_buffers: '32MB',
};
const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  ...Object.entries(SETTINGS).flatMap(([name, value]) => ['-c', `${name}=${value}`]),
];

/** The calls by which PGlite runs PostgreSQL, once that has started. */
const ENTRIES = [
  '_PostgresMainLoopOnce',
  '_PostgresMainLongJmp',
  '_PostgresSendReadyForQueryIfNecessary',
  '_pgl_pq_flush',
  '_pgl_run_atexit_funcs',
] as const;
/** The statuses with which it leaves them and lives: after a clean shutdown, and after a statement's error. */
const HARMLESS_EXITS = [0, 100];

type Module = FileLayer & Record<(typeof ENTRIES)[number] | 'stackRestore', () => unknown>;

class SharingPGlite extends PGlite {
  /** Every statement passes through here, in a transaction or not. */
  override _runExclusiveQuery<T>(statement: () => Promise<T>): Promise<T> {
    return super._runExclusiveQuery(() => shareThread().then(statement));
  }

  /**
   * Runs before the first statement. V8 takes 550 MB to optimise one function, the SQL parser. It compiles each
   * function when that is first called, and one compiled while the filter names another is never optimised.
   */
  override async _initArrayTypes(options?: { force?: boolean }): Promise<void> {
    setFlagsFromString('--wasm-tier-up-filter=0');
    try {
      this.execProtocolRawSync(protocol.serialize.query(';'));
    } finally {
      setFlagsFromString('--wasm-tier-up-filter=-1');
    }
    return super._initArrayTypes(options);
  }
}

export function diskRefusal(path: string, error: Error): Refusal {
  return new Refusal(
    'database-failed',
    `The embedded database cannot write to ${path} (${error.message}). Nothing that it had saved is lost. Make room on that disk, or mend it, and start again.`,
  );
}

function damageRefusal(cause: string): Refusal {
  return new Refusal(
    'database-failed',
    `The embedded database failed (${cause}), and may be damaged. If this happens again, move the folder \`database\` out of DATA_DIR, and run \`blunderdeck restore\` on the newest file in \`backups\` beside it.`,
  );
}

/**
 * When PostgreSQL dies, PGlite swallows the error and calls it again, for ever. This makes each later call throw,
 * also the `stackRestore` in that loop's `catch`, and so the dead server never touches its files again.
 */
function stopAtDeath(module: Module, died: (error: unknown) => Error): void {
  for (const name of ENTRIES) {
    const enter = module[name];
    module[name] = () => {
      try {
        return enter();
      } catch (error) {
        if (HARMLESS_EXITS.includes(Object(error).status)) throw error;
        const failure = died(error);
        for (const each of [...ENTRIES, 'stackRestore'] as const) {
          module[each] = () => {
            throw failure;
          };
        }
        throw failure;
      }
    };
  }
}

/** `close` refuses one that never started, whose files and timers would then keep the process alive. */
function discard(pglite: PGlite): void {
  try {
    pglite.Module._emscripten_force_exit(0);
  } catch {
    // It exits by throwing.
  }
}

/** `onFailure` hears of a death after the start, before any query does. */
export async function startPGlite(disk: Disk, onFailure: (failure: Refusal) => void): Promise<PGlite> {
  let lastWords: string | undefined;
  let started = false;
  // A write that failed long ago is not to blame for a death that PostgreSQL puts down to something else.
  const explain = (error: unknown): Refusal =>
    disk.failure && (lastWords ?? 'could not').includes('could not')
      ? diskRefusal(disk.failure.path, disk.failure.error)
      : damageRefusal(lastWords ?? Object(error).message ?? `error ${Object(error).errno}`);
  const prepare = (module: unknown): void => {
    disk.attach(module as Module);
    stopAtDeath(module as Module, (error) => {
      const failure = explain(error);
      if (started) onFailure(failure);
      return failure;
    });
  };
  const pglite = new SharingPGlite(disk.folder, {
    startParams: START_PARAMS,
    onStderr(line) {
      lastWords = /\b(?:PANIC|FATAL): +(.*)/.exec(line)?.[1] ?? lastWords;
      return false;
    },
    // An extension is the one way in before PostgreSQL starts, and its recovery from a crash must sync too.
    extensions: {
      guard: {
        name: 'guard',
        setup: async (_, options) => ({
          emscriptenOpts: { ...options, preRun: [...options.preRun, prepare] },
        }),
      },
    },
  });
  await pglite.waitReady.catch((error) => {
    const failure = explain(error);
    discard(pglite);
    throw failure;
  });
  started = true;
  return pglite;
}
