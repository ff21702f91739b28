import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Machine, startMachine } from '../../../apps/cli/src/testing/program.ts';
import manifest from '../../../package.json' with { type: 'json' };
import { ms, percentile, rowLine } from '../load/table.ts';

const RELEASE = 'e33d334';
const ROOT = join(import.meta.dirname, '../../..');
const GAME = join(ROOT, 'examples/short.pgn');
/** After one that fills each program's cache of compiled code. */
const ROUNDS = 5;
const MOST_SHARE = 0.5;

const ENTRIES = { built: 'apps/cli/bin.cjs', 'from source': 'apps/cli/src/main.ts' };
const WAITS = { review: 'A first `review --as` of 11 moves', train: '`train`, until the board' };

type Times = Record<keyof typeof WAITS, number>;

function pnpm(cwd: string, ...args: string[]): void {
  execFileSync('npx', ['-y', manifest.packageManager, ...args], { cwd, env: { ...process.env, CI: '1' } });
}

function checkOutRelease(folder: string): void {
  const input = execFileSync('git', ['archive', RELEASE], { cwd: ROOT, maxBuffer: Infinity });
  execFileSync('tar', ['-x'], { cwd: folder, input });
  pnpm(folder, 'install', '--frozen-lockfile');
}

/** In a data folder that does not exist yet, with the default number of engines. */
async function timeFirstDay(machine: Machine, round: number): Promise<Times> {
  const env = {
    DATA_DIR: join(machine.folder, `data-${round}`),
    NODE_COMPILE_CACHE: join(machine.folder, 'compiled'),
    ENGINE_COUNT: '',
  };
  const reviewBegan = performance.now();
  const { code, stderr } = await machine.run(['review', GAME, '--as', 'black'], { env });
  const review = performance.now() - reviewBegan;
  if (code !== 0 || !stderr.includes('Kept')) throw new Error(`The review kept no card:\n${stderr}`);

  const trainBegan = performance.now();
  const training = machine.start(['train'], env);
  await training.prints('Your move');
  const train = performance.now() - trainBegan;
  training.child.stdin.end();
  await training.ended;
  return { review, train };
}

/** The times of each folder's program. They take turns, so that a busy machine slows all alike. */
async function race(folders: string[], entry: string): Promise<Times[][]> {
  const runners = await Array.fromAsync(folders, async (folder) => ({
    machine: await startMachine({}, [process.execPath, join(folder, entry)]),
    times: [] as Times[],
  }));
  try {
    for (let round = 0; round <= ROUNDS; round++) {
      for (const { machine, times } of round % 2 ? runners.toReversed() : runners)
        times.push(await timeFirstDay(machine, round));
    }
    return runners.map(({ times }) => times.slice(1));
  } finally {
    await Promise.all(runners.map(({ machine }) => machine.close()));
  }
}

/** Whether the built program waits at most half as long as the release did. From source, the times are only shown. */
export async function againstRelease(): Promise<boolean> {
  const release = mkdtempSync(join(tmpdir(), 'blunderdeck-release-'));
  try {
    checkOutRelease(release);
    for (const folder of [release, ROOT]) pnpm(folder, 'run', 'build');
    console.log(
      `\n| Medians of ${ROUNDS}, on ${availableParallelism()} cores | Against ${RELEASE} | Target |\n|-|-|-|`,
    );
    let met = true;
    for (const [form, entry] of Object.entries(ENTRIES)) {
      const runs = await race([release, ROOT], entry);
      for (const wait of ['train', 'review'] as const) {
        const [before, now] = runs.map((times) =>
          percentile(
            times.map((each) => each[wait]),
            0.5,
          ),
        ) as [number, number];
        const target =
          form === 'built' ? { text: 'at most half', met: now <= MOST_SHARE * before } : undefined;
        met &&= target?.met !== false;
        const measured = `${ms(now)} against ${ms(before)}: ${(now / before).toFixed(2)}`;
        console.log(rowLine({ what: `${WAITS[wait]}, ${form}`, measured, target }));
      }
    }
    return met;
  } finally {
    rmSync(release, { recursive: true, force: true });
  }
}
