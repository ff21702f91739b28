import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { cards, openDatabase } from '@blunderdeck/db';
import { sql } from 'drizzle-orm';
import { type Running, startMachine } from '../../../apps/cli/src/testing/program.ts';
import { chesscomGame, chesscomRows, dataFolder } from '../../fit/data-sets.ts';
import { freePort } from '../../processes/free-port.ts';
import { isIdle } from '../../processes/health.ts';
import { within } from '../../processes/until.ts';
import { CLIENT_SECRET } from '../../stand-ins/discord/world.ts';
import { rowLine } from '../load/table.ts';
import { PATIENCE_SECONDS, type Seat } from '../load/thread/meter.ts';
import { makeVeteran, VETERAN } from '../load/thread/veteran.ts';
import { Gauge } from './gauge.ts';
import { done, lookBack, reviewInDiscord, reviewOnTheBoard } from './players.ts';

const USAGE = 'pnpm run bench:memory <data folder> [--reviews N] [--source]';
const ROOT = join(import.meta.dirname, '../../..');
const ENGINE = 'bundled-stockfish';
const FITTER = 'computeParameters';
/** Each sends their next game once they have been through their last. The last of them uses the web board. */
const PLAYERS = 4;

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { reviews: { type: 'string', default: '100' }, source: { type: 'boolean' } },
});
const reviews = Number(values.reviews);
const rows = chesscomRows(
  dataFolder(Number.isInteger(reviews) && reviews >= PLAYERS ? positionals[0] : undefined, USAGE),
);
const stride = Math.floor(rows.length / (reviews + PLAYERS));
if (stride === 0) throw new Error(`The folder has only ${rows.length} games.`);
const games = rows.filter((_, index) => index % stride === 0).map(chesscomGame);

if (!values.source) execFileSync(join(ROOT, 'node_modules/.bin/tsdown'), { cwd: ROOT, stdio: 'ignore' });
const program = join(ROOT, values.source ? 'apps/cli/src/main.ts' : 'apps/cli/bin.cjs');
const machine = await startMachine({ keepFiles: false }, [process.execPath, program]);
const { discord, lichess, folder } = machine;
const [webPort, healthPort] = [await freePort(), await freePort()];
const club = { discord, lichess, origin: `http://127.0.0.1:${webPort}` };
const dataDir = join(folder, 'new');
const settings = {
  DATA_DIR: dataDir,
  NODE_COMPILE_CACHE: join(folder, 'compiled'),
  // The default on a machine of 1 GB.
  ENGINE_COUNT: '1',
  DISCORD_TOKEN: discord.token,
  DISCORD_CLIENT_SECRET: CLIENT_SECRET,
  PUBLIC_URL: club.origin,
  WEB_PORT: `${webPort}`,
  HEALTH_PORT: `${healthPort}`,
};
const server = discord.addServer('Club');
const seats: Seat[] = Array.from({ length: PLAYERS }, (_, index) => ({
  user: server.addMember(`player${index}`),
  channel: server.addChannel(`games${index}`),
}));
const gauge = new Gauge();

function run(command: string): Running {
  const running = machine.start([command], settings);
  gauge.watch(running.child.pid as number);
  return running;
}

async function report(what: string, expected: string[] = [ENGINE]): Promise<void> {
  const row = await gauge.row(what, expected);
  if (!row.target?.met) process.exitCode = 1;
  console.log(rowLine(row));
}

async function review(count: number): Promise<void> {
  const waiting = games.splice(0, count);
  await Promise.all(
    seats.map(async (seat, index) => {
      for (let game = waiting.shift(); game; game = waiting.shift())
        await (index < PLAYERS - 1 ? reviewInDiscord : reviewOnTheBoard)(club, seat, game);
    }),
  );
  if (!(await within(PATIENCE_SECONDS, () => isIdle(healthPort)))) throw new Error('Work is still queued.');
}

async function succeed(ending: Running['ended']): Promise<void> {
  const { code, stderr } = await ending;
  if (code !== 0 || /"level":"(error|fatal)"/.test(stderr)) throw new Error(stderr);
}

/** Gives a player a long history, and makes the daily backup, the hourly tidy and the monthly fit due. */
async function ageTheClub(): Promise<Seat> {
  rmSync(join(dataDir, 'backups'), { recursive: true });
  const { db, close } = await openDatabase({ dataDir, purpose: 'the benchmark' });
  try {
    const decks = await Promise.all(seats.map(({ user }) => cards.all(db, user.id)));
    const veteran = seats[decks.findIndex((deck) => deck.length > 0)];
    if (!veteran) throw new Error('No game gave a card. Ask for more reviews.');
    await makeVeteran(db, veteran.user.id, VETERAN);
    await db.execute(sql`update players set fitted_on = null`);
    await db.execute(sql`delete from facts where name in ('tidied', 'weights-fitted')`);
    return veteran;
  } finally {
    await close();
  }
}

try {
  console.log('| With one engine | Resident memory of all processes, at its peak | Target |\n|-|-|-|');
  const first = run('start');
  await first.prints('Invite');
  await report('A first start');
  const plies = games.slice(0, reviews).reduce((sum, { moves }) => sum + moves.length, 0);
  await review(reviews);
  if (done.puzzles === 0 || done.gifs === 0)
    throw new Error('No puzzle or no GIF was shown. Ask for more reviews.');
  await report(
    `${done.reviews} reviews of ${Math.round(plies / reviews)} plies on average, ${done.puzzles} puzzles and ${done.gifs} GIFs`,
  );
  await Promise.all([...seats.map(lookBack), succeed(run('backup').ended)]);
  await report("Each player's stats and export, and `blunderdeck backup`");
  await succeed(first.stop());

  const veteran = await ageTheClub();
  const later = run('start');
  await later.prints('Invite');
  await Promise.all([review(PLAYERS), lookBack(veteran), later.prints('backed up', 'stderr')]);
  await report(
    `With ${VETERAN.games.toLocaleString('en')} games more, at once: the daily backup, the fit, their export and ${PLAYERS} reviews`,
    [ENGINE, FITTER],
  );
  await succeed(later.stop());
} finally {
  await machine.close();
}
process.exit();
