import { setTimeout as sleep } from 'node:timers/promises';
import { isIdle } from '../../processes/health.ts';
import { liveProcesses } from '../../processes/program.ts';
import { within } from '../../processes/until.ts';
import { stretch } from './games.ts';
import { type Site, withSite } from './site.ts';
import { percentile, type Row } from './table.ts';

const GAMES = 16;
const GAME_PLIES = 24;

async function gamesAMinute({ discord, lichess }: Site, games: number, copy: number): Promise<number> {
  const club = discord.addServer(`Club ${copy}`);
  const began = performance.now();
  const said = Array.from({ length: games }, (_, index) =>
    club
      .addMember(`player${copy}-${index}`)
      .say(club.addChannel(`games-${index}`), lichess.addGame(stretch(index, GAME_PLIES, copy)).link),
  );
  const done = await within(400, () => said.every(({ replies }) => replies[0]?.pictures.length));
  if (!done) throw new Error('The reviews did not finish.');
  return games / ((performance.now() - began) / 60_000);
}

export function twoWorkers(postgresUrl: string): Promise<Row> {
  return withSite(postgresUrl, 0, async (site) => {
    await site.bot.start();
    const rates: number[] = [];
    for (const workers of [1, 2]) {
      await site.addWorker();
      await gamesAMinute(site, 2, 2 * workers);
      rates.push(await gamesAMinute(site, GAMES, 2 * workers + 1));
    }
    const [one = 0, two = 0] = rates;
    return {
      what: 'Two one-engine workers against one',
      measured: `${(two / one).toFixed(2)} times (${two.toFixed(1)} against ${one.toFixed(1)} games of ${GAME_PLIES} plies a minute)`,
      target: { text: '1.8 times', met: two / one >= 1.8 },
    };
  });
}

const ACCOUNTS = 25;
const GAMES_AN_IMPORT = 20;
const IMPORTED_PLIES = 20;
/** Heaps settle during the first imports. */
const WARM_UP_IMPORTS = 5;

export function memoryOverImports(): Promise<Row> {
  return withSite('', 2, async ({ discord, lichess, bot, healthPort }) => {
    const club = discord.addServer('Club');
    await bot.start();
    const megabytes: number[] = [];
    for (let account = 0; account < ACCOUNTS; account++) {
      const username = `importer${account}`;
      for (let game = 0; game < GAMES_AN_IMPORT; game++) {
        lichess.addGame({ ...stretch(account * GAMES_AN_IMPORT + game, IMPORTED_PLIES), white: username });
      }
      const user = club.addMember(username);
      user.click(await user.run(club.general, '/link', { site: 'lichess', username }).waitFor(), /Import/);
      const worked = await within(60, async () => !(await isIdle(healthPort)));
      await sleep(2000);
      if (!worked || !(await within(300, () => isIdle(healthPort))))
        throw new Error('An import did not finish.');
      const own = liveProcesses().filter(({ pid, parent }) => pid === bot.pid || parent === bot.pid);
      megabytes.push(own.reduce((sum, each) => sum + each.megabytes, 0));
    }
    const [early, late] = [
      percentile(megabytes.slice(WARM_UP_IMPORTS, WARM_UP_IMPORTS + 5), 0.5),
      percentile(megabytes.slice(-5), 0.5),
    ];
    return {
      what: `Memory over ${ACCOUNTS * GAMES_AN_IMPORT} quick reviews`,
      measured: `${early.toFixed(0)} MB around review 160, ${late.toFixed(0)} MB around review 460 (bot, embedded database and two engines)`,
      target: { text: 'within 5%', met: late < 1.05 * early },
    };
  });
}
