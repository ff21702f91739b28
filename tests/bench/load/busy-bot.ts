import { setTimeout as sleep } from 'node:timers/promises';
import postgres from 'postgres';
import { isIdle } from '../../processes/health.ts';
import { within } from '../../processes/until.ts';
import { stretch } from './games.ts';
import { type Material, type Member, seed } from './seed.ts';
import { type Site, withSite } from './site.ts';
import { ms, percentile, type Row } from './table.ts';
import { ackTimes, drive, type Pace, resultTimes, type Step, type Traffic } from './traffic.ts';

const ENGINES = 2;
const GAME_PLIES = 60;
const QUEUED_GAMES = 80;
const QUICK_STEPS: Step[] = ['puzzle', 'stored answer', 'leaderboard'];
const STEADY: Pace = { perSecond: 10, seconds: 25 };

interface BusyBot extends Site {
  members: Member[];
  drive(pace: Pace): Promise<Traffic>;
}

/** A seeded bot, warmed up, with more games queued than its engines can finish during the measurement. */
function withBusyBot<T>(
  postgresUrl: string,
  players: number,
  material: Material,
  work: (bot: BusyBot) => Promise<T>,
): Promise<T> {
  return withSite(postgresUrl, ENGINES, async (site) => {
    const members = await seed(site.discord, site.database, players, material);
    await site.bot.start();
    for (const [index, { user, server }] of members.splice(0, QUEUED_GAMES).entries()) {
      user.say(server.general, site.lichess.addGame(stretch(index, GAME_PLIES, 1)).link);
    }
    const driveWhileBusy = async (pace: Pace): Promise<Traffic> => {
      const traffic = await drive(members, material.puzzles, pace);
      if (!pace.until && (await isIdle(site.healthPort))) throw new Error('The engines ran out of games.');
      return traffic;
    };
    const bot = { ...site, members, drive: driveWhileBusy };
    await bot.drive({ perSecond: 20, seconds: 10 });
    return work(bot);
  });
}

async function crowd(bot: BusyBot, perSecond: number): Promise<Row> {
  const traffic = await bot.drive({ perSecond, seconds: 20 });
  const [p99, worst] = [0.99, 1].map((share) => percentile(ackTimes(traffic), share)) as [number, number];
  return {
    what: `${perSecond} interactions a second`,
    measured: `${traffic.rate.toFixed(0)} a second; acknowledged p99 ${ms(p99)}, worst ${ms(worst)}`,
    target: {
      text: 'p99 under 250 ms, none over 1.5 s',
      met: traffic.broken === 0 && traffic.rate > 0.95 * perSecond && p99 < 250 && worst < 1500,
    },
  };
}

async function searchedAnswers(bot: BusyBot): Promise<Row> {
  const times = resultTimes(
    await bot.drive({ perSecond: 5, seconds: 40, searched: true }),
    'searched answer',
  );
  const p95 = percentile(times, 0.95);
  return {
    what: 'An answer that needs a search',
    measured: `p95 ${ms(p95)}`,
    target: { text: 'under 1 s', met: p95 < 1000 },
  };
}

async function linkBurst({ members, lichess }: BusyBot): Promise<Row> {
  const posters = members.splice(0, 100);
  const links = [...posters, ...posters].map((poster, index) => ({
    ...poster,
    link: lichess.addGame(stretch(index, GAME_PLIES)).link,
  }));
  const began = performance.now();
  const said = links.map(({ user, server, link }) => user.say(server.general, link));
  await within(60, () => said.every(({ replies }) => replies.length > 0));
  const seconds = (performance.now() - began) / 1000;
  const once = said.filter(({ replies }) => replies.length === 1).length;
  return {
    what: '200 links in 100 channels at once',
    measured: `${once} answered, the last after ${seconds.toFixed(1)} s`,
    target: { text: 'all within 15 s', met: once === said.length && seconds < 15 },
  };
}

async function dailyBurst(bot: BusyBot, count: number): Promise<Row> {
  const { discord, database, members } = bot;
  const players = members.splice(0, count).map(({ user }) => user);
  const earlier = discord.requests.length;
  // Their DMs were opened when they turned the daily puzzle on.
  const client = postgres(database.url ?? '');
  await client`update players set daily_state = 'on', daily_hour = 0, next_daily_at = now(), direct_channel_id = due.channel
    from unnest(${players.map(({ id }) => id)}::text[], ${players.map(({ dm }) => dm.id)}::text[]) as due(id, channel)
    where players.id = due.id`.finally(() => client.end());
  const received = (): number[] => players.map(({ dm }) => dm.botMessages.length);
  await within(90, () => received().some(Boolean));
  const began = performance.now();
  const traffic = await bot.drive({ perSecond: 5, seconds: 480, until: () => received().every(Boolean) });
  const seconds = (performance.now() - began) / 1000;
  await sleep(3000);
  const once = received().filter((messages) => messages === 1).length;
  const limited = discord.requests.slice(earlier).filter(({ status }) => status === 429).length;
  const p99 = percentile(ackTimes(traffic), 0.99);
  return {
    what: `${count.toLocaleString('en')} daily DMs due in one minute`,
    measured: `${once.toLocaleString('en')} sent once in ${seconds.toFixed(0)} s, ${limited} replies of 429; commands acknowledged p99 ${ms(p99)}`,
    target: { text: 'all once, no 429, p99 under 250 ms', met: once === count && limited === 0 && p99 < 250 },
  };
}

function p95Of(traffic: Traffic, step: Step): number {
  return percentile(resultTimes(traffic, step), 0.95);
}

export async function onPostgres(url: string, material: Material, report: (row: Row) => void): Promise<void> {
  const tenth = await withBusyBot(url, 5000, material, (bot) => bot.drive(STEADY));
  await withBusyBot(url, 50_000, material, async (bot) => {
    const whole = await bot.drive(STEADY);
    for (const step of QUICK_STEPS) {
      const [p95, small] = [p95Of(whole, step), p95Of(tenth, step)];
      report({
        what: `Showing a ${step}`,
        measured: `p95 ${ms(p95)}; ${(p95 / small).toFixed(1)} times the ${ms(small)} at a tenth of the data`,
        target: {
          text: 'under 100 ms, at most 2 times',
          met: whole.broken === 0 && p95 < 100 && p95 <= 2 * small,
        },
      });
    }
    report(await searchedAnswers(bot));
    report(await crowd(bot, 50));
    report(await linkBurst(bot));
    report(await dailyBurst(bot, 5000));
  });
}

export function onEmbedded(material: Material, report: (row: Row) => void): Promise<void> {
  return withBusyBot('', 500, material, async (bot) => {
    for (const pace of [STEADY, { perSecond: 25, seconds: 15 }, { perSecond: 50, seconds: 10 }]) {
      const traffic = await bot.drive(pace);
      const shown = QUICK_STEPS.map((step) => `${step} ${ms(p95Of(traffic, step))}`).join(', ');
      report({
        what: `Embedded, 500 players, ${pace.perSecond} interactions a second`,
        measured: `acknowledged p99 ${ms(percentile(ackTimes(traffic), 0.99))}; p95 to show: ${shown}`,
        target: { text: 'every visit ends', met: traffic.broken === 0 },
      });
    }
  });
}
