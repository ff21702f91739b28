import { within } from '../../processes/until.ts';
import { stretch } from './games.ts';
import { type Site, withSite } from './site.ts';
import type { Row } from './table.ts';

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
