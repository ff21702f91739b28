import { cpSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { GamePuzzle } from '@blunderdeck/engine/puzzles';
import { sql } from 'drizzle-orm';
import { isIdle } from '../../processes/health.ts';
import { within } from '../../processes/until.ts';
import type { Channel, Message, Server, User } from '../../stand-ins/discord/index.ts';
import { inDatabase, type Site } from '../load/site.ts';
import { makeVeteran, VETERAN } from '../load/thread/veteran.ts';
import { withBoard } from '../load/web.ts';
import { FIRST_GAME, puzzlesOf } from './material.ts';
import { PLAYERS, type Player, RUNS, type Stopwatch, Timesheet } from './timesheet.ts';

export const REVIEWED = 'Accuracy on the';

/** One run through a front end's features. */
export interface Visit {
  site: Site;
  /** Of the web board. */
  origin: string;
  time: Stopwatch;
  user: User;
  isVeteran: boolean;
  /** Has no students yet. */
  coach: User;
  server: Server;
  hall: Channel;
  clubPuzzle: Message;
  /** Those of the player's cards. */
  puzzles: GamePuzzle[];
}

export interface FrontEnd {
  title: string;
  /** Leaves the veteran fit for another run. */
  tour(visit: Visit): Promise<void>;
  /** What can be done only once. */
  farewell(visit: Visit): Promise<void>;
  untimed(site: Site): string[];
}

export async function untilIdle({ healthPort }: Site): Promise<void> {
  if (!(await within(60, () => isIdle(healthPort)))) throw new Error('Work was left in a queue.');
}

async function start(site: Site): Promise<void> {
  await site.bot.start();
  // The first tick of its clock follows the start.
  await sleep(500);
  await untilIdle(site);
}

/** A server with a puzzle of the day, and members who have each claimed one game. */
async function found(
  site: Site,
): Promise<Pick<Visit, 'server' | 'hall' | 'clubPuzzle' | 'puzzles'> & { members: User[] }> {
  const server = site.discord.addServer('Club');
  const hall = server.general;
  const members = Array.from({ length: 1 + RUNS }, (_, index) =>
    server.addMember(`player${index}`, { manager: true }),
  );
  await site.bot.start();
  for (const user of members) {
    const review = await user.run(hall, '/review', { game: FIRST_GAME }).waitFor(REVIEWED);
    await user.click(review, 'I played Black').waitFor('in your deck');
  }
  await untilIdle(site);
  await site.bot.end('SIGTERM');
  const puzzles = await inDatabase(site.database, async (db) => {
    await db.execute(
      sql`update servers set puzzle_channel_id = ${hall.id}, puzzle_hour = 0, next_puzzle_at = now()`,
    );
    return puzzlesOf(db, members[0]?.id ?? '');
  });
  await start(site);
  const clubPuzzle = await hall.waitFor('Puzzle of the day');
  await site.bot.end('SIGTERM');
  return { server, hall, clubPuzzle, puzzles, members };
}

/**
 * Times the front ends that the bot serves. Each player's tours of each begin with a fresh start of the bot,
 * on a fresh copy of the data. Every run has another new player, and the same veteran.
 */
export async function timeClub(frontEnds: FrontEnd[]): Promise<Timesheet[]> {
  const sheets = new Map(frontEnds.map((frontEnd) => [frontEnd, new Timesheet(frontEnd.title)]));
  let coaches = 0;

  async function timeAll(site: Site, origin: string): Promise<void> {
    const { members, ...club } = await found(site);
    const [veteran, ...newPlayers] = members as [User, ...User[]];
    const users: Record<Player, User[]> = { new: newPlayers, veteran: Array(RUNS).fill(veteran) };
    const [live, kept] = [`${site.database.dataDir}/database`, `${site.database.dataDir}/kept`];
    const replace = (folder: string, source: string): void => {
      rmSync(folder, { recursive: true, force: true });
      cpSync(source, folder, { recursive: true });
    };
    for (const player of PLAYERS) {
      const isVeteran = player === 'veteran';
      if (isVeteran) await inDatabase(site.database, (db) => makeVeteran(db, veteran.id, VETERAN));
      replace(kept, live);
      for (const [frontEnd, sheet] of sheets) {
        await start(site);
        await sheet.record(player, async (time) => {
          const visits = users[player].map((user) => {
            const coach = club.server.addMember(`coach${++coaches}`);
            return { ...club, site, origin, time, user, isVeteran, coach };
          });
          for (const visit of visits) await frontEnd.tour(visit);
          await frontEnd.farewell(visits[0] as Visit);
        });
        await site.bot.end('SIGKILL');
        replace(live, kept);
      }
    }
    for (const [frontEnd, sheet] of sheets) sheet.requireNoneOf(frontEnd.untimed(site));
  }

  // Discord's limits are set for people, and would time the script's haste.
  if (sheets.size > 0) await withBoard(timeAll, { engines: 1, rateLimits: false });
  return [...sheets.values()];
}
