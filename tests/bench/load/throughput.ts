import { chesscomRows } from '../../fit/data-sets.ts';
import { within } from '../../processes/until.ts';
import { cpuSoFar, sharesText } from './cpu-shares.ts';
import { type Site, withSite } from './site.ts';
import type { Row } from './table.ts';

/** So many that a worker which idles through the last one loses under 2% on average. */
export const WORKERS_GAMES = 60;
const GAME_PLIES = 60;
const WARM_UP_GAMES = 2;

/** The first moves of real games, taken at even steps through the data set. */
function differentGames(folder: string, count: number): string[] {
  const all = chesscomRows(folder)
    .map(({ moves }) => moves.split(' '))
    .filter((sans) => sans.length > GAME_PLIES)
    .map((sans) => sans.slice(0, GAME_PLIES).join(' '));
  const games = [...new Set(all)];
  return games.filter((_, index) => index % Math.floor(games.length / count) === 0).slice(0, count);
}

/** All are posted at once, each by another player. Gives the minutes until the last review stands. */
async function review({ discord, lichess }: Site, games: string[]): Promise<number> {
  const club = discord.addServer('Club');
  const began = performance.now();
  const said = games.map((moves, index) =>
    club.addMember(`player${index}`).say(club.addChannel(`games-${index}`), lichess.addGame({ moves }).link),
  );
  const done = await within(1200, () => said.every(({ replies }) => replies[0]?.pictures.length));
  if (!done) throw new Error('The reviews did not finish.');
  return (performance.now() - began) / 60_000;
}

/** Gives the games a minute. Each call has an empty database, so the same games are searched again. */
function rateOf(
  count: number,
  postgresUrl: string,
  games: string[],
  report: (row: Row) => void,
): Promise<number> {
  return withSite(postgresUrl, 0, async (site) => {
    await site.bot.start();
    const workers = await Promise.all(Array.from({ length: count }, site.addWorker));
    await review(site, games.slice(0, WARM_UP_GAMES));
    const timed = games.slice(WARM_UP_GAMES);
    const before = cpuSoFar(site.bot, workers);
    const rate = timed.length / (await review(site, timed));
    const after = cpuSoFar(site.bot, workers);
    const engineSeconds = (after.engines - before.engines) / timed.length;
    report({
      what: `${count === 1 ? 'One one-engine worker' : 'Two of them'}, on ${timed.length} games of ${GAME_PLIES} plies`,
      measured: `${rate.toFixed(1)} games a minute, at ${engineSeconds.toFixed(2)} s of engine CPU each. Of the cores: ${sharesText(before, after)}`,
    });
    return rate;
  });
}

export async function twoWorkers(
  postgresUrl: string,
  { folder, count }: { folder: string; count: number },
  report: (row: Row) => void,
): Promise<void> {
  const games = differentGames(folder, WARM_UP_GAMES + count);
  const one = await rateOf(1, postgresUrl, games, report);
  const two = await rateOf(2, postgresUrl, games, report);
  report({
    what: 'Two workers against one',
    measured: `${(two / one).toFixed(2)} times`,
    target: { text: '1.8 times', met: two / one >= 1.8 },
  });
}
