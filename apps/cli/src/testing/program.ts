import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServices } from '../../../../tests/processes/services.ts';
import type { ChesscomStandIn } from '../../../../tests/stand-ins/chesscom.ts';
import type { Discord, DiscordOptions } from '../../../../tests/stand-ins/discord/index.ts';
import type { LichessStandIn } from '../../../../tests/stand-ins/lichess.ts';

const MAIN = join(import.meta.dirname, '../main.ts');
const FROM_SOURCE = [process.execPath, MAIN];
export const ON_FAILING_DISK: string[] = [
  process.execPath,
  '--import',
  new URL('disk-faults.ts', import.meta.url).href,
  MAIN,
];

/** White misses 4. Qxf7#, which a search of any depth sees. */
export const MISSED_MATE =
  '[White "Ann Lee"]\n[Black "Bob"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qd1 Nxe4 0-1\n';

export interface Ending {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface Running {
  child: ChildProcessWithoutNullStreams;
  ended: Promise<Ending>;
  /** Waits for this text, and fails if the program ends first. */
  prints(text: string, stream?: 'stdout' | 'stderr'): Promise<void>;
  stop(): Promise<Ending>;
}

/** An empty folder in which to run the real program, with every outside service on loopback. */
export interface Machine {
  folder: string;
  discord: Discord;
  lichess: LichessStandIn;
  chesscom: ChesscomStandIn;
  start(args: string[], env?: NodeJS.ProcessEnv): Running;
  run(args: string[], options?: { input?: string | Uint8Array; env?: NodeJS.ProcessEnv }): Promise<Ending>;
  close(): Promise<void>;
}

function watch(child: ChildProcessWithoutNullStreams): Running {
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  // The program may refuse its input before it has read it all.
  child.stdin.on('error', () => {});
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  return {
    child,
    ended,
    async prints(text, stream = 'stdout') {
      while (!output[stream].includes(text)) {
        const next = await Promise.race([once(child[stream], 'data'), ended]);
        if ('code' in next)
          throw new Error(`It ended without printing "${text}":\n${next.stdout}${next.stderr}`);
      }
    },
    stop() {
      child.kill('SIGTERM');
      return ended;
    },
  };
}

export async function startMachine(
  discordOptions: DiscordOptions = {},
  program = FROM_SOURCE,
): Promise<Machine> {
  const folder = mkdtempSync(join(process.env.SCRATCH_DIR ?? tmpdir(), 'blunderdeck-cli-'));
  const services = await startServices({ ackDeadline: false, ...discordOptions });
  const { discord, lichess, chesscom } = services;
  const settings = {
    PATH: process.env.PATH,
    NODE_COMPILE_CACHE: join(tmpdir(), 'blunderdeck-compile-cache'),
    DATA_DIR: join(folder, 'data'),
    ENGINE_COUNT: '1',
    ...services.settings,
  };
  const started: Running[] = [];
  const [command = '', ...leading] = program;

  function start(args: string[], env: NodeJS.ProcessEnv = {}): Running {
    const running = watch(
      spawn(command, [...leading, ...args], { cwd: folder, env: { ...settings, ...env } }),
    );
    started.push(running);
    return running;
  }

  return {
    folder,
    discord,
    lichess,
    chesscom,
    start,
    run(args, { input = '', env } = {}) {
      const { child, ended } = start(args, env);
      child.stdin.end(input);
      return ended;
    },
    async close() {
      await Promise.all(started.map((running) => running.stop()));
      await services.close();
      rmSync(folder, { recursive: true });
    },
  };
}
