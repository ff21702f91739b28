import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { type Machine, startMachine } from '../../../apps/cli/src/testing/program.ts';
import { inDatabase } from '../load/site.ts';
import { makeVeteran, VETERAN } from '../load/thread/veteran.ts';
import { FIRST_GAME, unseenGame } from './material.ts';
import type { Kind } from './targets.ts';
import { PLAYERS, RUNS, type Stopwatch, Timesheet } from './timesheet.ts';

/** It needs PostgreSQL, and no player waits for it. */
const NOT_TIMED = ['worker', 'help'];

async function succeed(
  machine: Machine,
  line: string,
  options?: Parameters<Machine['run']>[1],
): Promise<string> {
  const { code, stdout, stderr } = await machine.run(line.split(' '), options);
  if (code !== 0) throw new Error(`It ended with status ${code}:\n${stdout}${stderr}`);
  return stdout;
}

async function tour(machine: Machine, DATA_DIR: string, time: Stopwatch, timed: Set<string>): Promise<void> {
  const env = { DATA_DIR, DISCORD_TOKEN: machine.discord.token };
  /** Gives the first group of `prints`. */
  const run = (
    feature: string,
    line: string,
    prints: RegExp,
    kind: Kind = 'command',
    input = '',
  ): Promise<string> =>
    time(`\`${feature}\``, kind, async () => {
      timed.add(line.split(' ')[0] ?? '');
      const stdout = await succeed(machine, line, { env, input });
      const found = prints.exec(stdout);
      if (!found) throw new Error(`It printed:\n${stdout}`);
      return found[1] ?? '';
    });
  const launch = (feature: string, line: string, prints: string, kind: Kind) =>
    time(feature, kind, async () => {
      timed.add(line.split(' ')[0] ?? '');
      const running = machine.start(line.split(' '), env);
      await running.prints(prints);
      return running;
    });

  for (let round = 0; round < RUNS; round++) {
    const training = await launch('`train`, until the board', 'train', 'Your move', 'command');
    await time('`train`: solution', 'tap', () => {
      training.child.stdin.write('solution\n');
      return training.prints('Enter for next');
    });
    training.child.stdin.end();
    await training.ended;
    await run('stats', 'stats', /Accuracy/i);
    const game = await run('games', 'games', /^ *(\d+) {2}/m);
    await run('games NUMBER', `games ${game}`, /Anderssen/);
    const card = await run('cards', 'cards', /^\s*(\d+) {2}/m);
    if (round === RUNS - 1) await run('cards --drop', `cards --drop ${card}`, /Dropped/);
  }
  await run('review --as', 'review - --as black', /Bob/, 'launch', unseenGame().pgn);
  await (await launch('`web`, until its address', 'web --no-open --port 0', '#key=', 'launch')).stop();
  await (await launch('`start`, until it is online', 'start', 'Invite it', 'launch')).stop();
  await run('doctor', 'doctor', /Engine/, 'launch');
  await run('export', `export ${DATA_DIR}-export`, /blunderdeck-data/, 'bulk');
  const backup = await run('backup', `backup ${DATA_DIR}.jsonl.gz`, /(.+\.gz)/, 'bulk');
  env.DATA_DIR += '-restored';
  await run('restore', `restore ${backup}`, /Restored/, 'restore');
}

/** Each run is a new process. Those that take seconds run once. */
export async function timeCommandLine(): Promise<Timesheet> {
  const sheet = new Timesheet('Command line');
  const machine = await startMachine();
  const folder = (name: string): string => join(machine.folder, name);
  const timed = new Set(NOT_TIMED);
  try {
    await succeed(machine, 'review - --as black', { input: FIRST_GAME, env: { DATA_DIR: folder('new') } });
    cpSync(folder('new'), folder('veteran'), { recursive: true });
    await inDatabase({ dataDir: folder('veteran'), purpose: 'a benchmark' }, (db) =>
      makeVeteran(db, 'local', VETERAN),
    );
    for (const player of PLAYERS)
      await sheet.record(player, (time) => tour(machine, folder(player), time, timed));
    const commands = (await succeed(machine, '--help')).match(/(?<=^ {2})[a-z]+/gm) ?? [];
    sheet.requireNoneOf(commands.filter((command) => !timed.has(command)));
  } finally {
    await machine.close();
  }
  return sheet;
}
