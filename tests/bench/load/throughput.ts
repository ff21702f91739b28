import { setTimeout as sleep } from 'node:timers/promises';
import { isIdle } from '../../processes/health.ts';
import type { Program } from '../../processes/program.ts';
import { within } from '../../processes/until.ts';
import { stretch } from './games.ts';
import { type Site, withSite } from './site.ts';
import { percentile, type Row } from './table.ts';

const GAMES = 16;
const GAME_PLIES = 60;

/** The games are copies of one, so that two workers end together and neither idles through the last game. */
async function gamesAMinute({ discord, lichess }: Site, games: number, copy: number): Promise<number> {
  const club = discord.addServer(`Club ${copy}`);
  const began = performance.now();
  const said = Array.from({ length: games }, (_, index) =>
    club
      .addMember(`player${copy}-${index}`)
      .say(
        club.addChannel(`games-${index}`),
        lichess.addGame(stretch(0, GAME_PLIES, copy * GAMES + index)).link,
      ),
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

/** In megabytes, after a garbage collection. `live` is the bot's heap and buffers, the embedded database included. */
type Memory = Record<'live' | 'resident' | 'engines', number>;

async function memoryOf(bot: Program): Promise<Memory> {
  const earlier = bot.log.length;
  if (bot.pid) process.kill(bot.pid, 'SIGUSR2');
  const line = await within(30, () => bot.log.slice(earlier).find((each) => each.startsWith('memory ')));
  const [, live = Number.NaN, resident = Number.NaN] = line?.split(' ').map(Number) ?? [];
  return { live, resident, engines: bot.engines().reduce((sum, { megabytes }) => sum + megabytes, 0) };
}

export function memoryOverImports(): Promise<Row> {
  return withSite('', 2, async ({ discord, lichess, bot, healthPort }) => {
    const club = discord.addServer('Club');
    await bot.start();
    const samples: Memory[] = [];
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
      samples.push(await memoryOf(bot));
    }
    const [early, late] = [samples.slice(WARM_UP_IMPORTS, WARM_UP_IMPORTS + 5), samples.slice(-5)];
    const medians = (part: keyof Memory): number[] =>
      [early, late].map((some) =>
        percentile(
          some.map((sample) => sample[part]),
          0.5,
        ),
      );
    const isFlat = ([before = 0, after = 0]: number[]): boolean => after < 1.05 * before;
    const shown = (part: keyof Memory): string => `${part} ${medians(part).map(Math.round).join(' to ')} MB`;
    return {
      what: `Memory over ${ACCOUNTS * GAMES_AN_IMPORT} quick reviews`,
      measured: `from review 160 to 460: ${shown('live')}, ${shown('resident')}, ${shown('engines')}`,
      target: {
        text: 'live and engines within 5%',
        met: isFlat(medians('live')) && isFlat(medians('engines')),
      },
    };
  });
}
