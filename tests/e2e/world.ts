import { setTimeout as sleep } from 'node:timers/promises';
import { type Bot, type BotOptions, startBot } from '@blunderdeck/bot';
import { START_FEN } from '@blunderdeck/chess';
import {
  type Coach,
  catchUpWithTime,
  closeCoach,
  createLogger,
  openCoach,
  queueDepths,
  recordUptime,
  startClock,
  startEngineWork,
  startSiteWork,
  tick,
} from '@blunderdeck/coach';
import { scratchDatabase } from '@blunderdeck/db/testing';
import { createEnginePool } from '@blunderdeck/engine/uci';
import { sql } from 'drizzle-orm';
import { within } from '../processes/until.ts';
import { startChesscom } from '../stand-ins/chesscom.ts';
import { type Discord, startDiscord } from '../stand-ins/discord/index.ts';
import { startLichess } from '../stand-ins/lichess.ts';

const HOUR_MS = 3_600_000;
/** A Monday. */
const START = new Date('2027-03-01T09:00:00Z');

/** A handler that waits for something looks again within a second. */
const LAST_EDIT_MS = 3000;

/** One statement, so that work which passes from one stage to the next is never missed. */
const RUNNING_TICKS = sql`(select from pgboss.job where name = 'tick' and state = 'active') as ticks`;
const UNFINISHED_WORK = sql`(
  select 1 from items where state in ('fetching', 'analysing')
  union all select 1 from pgboss.job where name = 'poll' and state < 'completed'
  union all select 1 from plays where claimed and card_state = 'waiting'
  union all select 1 from deliveries
) as work`;

/** The real bot, with a real database and Stockfish, between stand-ins for Discord and the chess sites. */
export interface World {
  discord: Discord;
  lichess: Awaited<ReturnType<typeof startLichess>>;
  chesscom: Awaited<ReturnType<typeof startChesscom>>;
  readonly coach: Coach;
  readonly bot: Bot;
  /** Each line that the bot has logged. */
  log: string[];
  now(): Date;
  /** Moves the clock on, and lets the bot do what has come due. */
  passHours(hours: number): Promise<void>;
  /** Moves the clock on unnoticed, as while the bot is down. */
  skipHours(hours: number): void;
  tick(): Promise<void>;
  /** Waits until no game, poll, card or message is on its way. */
  settled(): Promise<void>;
  /** Keeps the engine busy, so that work stays queued, until the returned function is called. */
  holdEngine(): Promise<() => void>;
  /** Keeps the engine searching as an endless review would, which gives way to what is more urgent. */
  reviewUntil(signal: AbortSignal): void;
  /** Restarts with another engine program, or with the bundled one. */
  useEngine(stockfishPath?: string): Promise<void>;
  /** `whileDown` runs between the stop and the start. */
  restart(whileDown?: () => unknown): Promise<void>;
  close(): Promise<void>;
}

/** The program's own tick may have claimed a duty that it has yet to finish. */
async function ticked(coach: Coach): Promise<void> {
  await tick(coach);
  if (!(await within(60, async () => (await coach.db.$count(RUNNING_TICKS)) === 0)))
    throw new Error('A tick never ended.');
}

export async function startWorld({
  messageContent = true,
  siteTimeoutMs = 20_000,
  web = undefined as BotOptions['web'],
} = {}): Promise<World> {
  let time = +START;
  const now = (): Date => new Date(time);
  const [discord, lichess, chesscom, database] = await Promise.all([
    startDiscord({ now, ackDeadline: false, messageContent }),
    startLichess({ now }),
    startChesscom({ now }),
    scratchDatabase(),
  ]);
  let engines = createEnginePool({ count: 1 });
  const log: string[] = [];

  async function start(): Promise<{ coach: Coach; bot: Bot }> {
    const coach = await openCoach({
      database,
      sites: {
        urls: { ...lichess.urls, ...chesscom.urls },
        chesscomCallback: false,
        timeoutMs: siteTimeoutMs,
        discordApiUrl: discord.apiUrl,
      },
      now,
      log: createLogger('debug', { write: (line) => log.push(line) }),
      freshGameWaits: [1, 1],
    });
    await catchUpWithTime(coach);
    const bot = await startBot({ coach, token: discord.token, apiUrl: discord.apiUrl, web });
    await startClock(coach);
    await startSiteWork(coach);
    await startEngineWork(coach, engines, 1);
    return { coach, bot };
  }

  async function stop(): Promise<void> {
    await running.bot.stop();
    await closeCoach(running.coach);
  }

  const waitedFor = new WeakSet<Promise<void>>();
  /** A jump of the clock would expire the token of a handler that is about to finish. One that lingers is waited for once. */
  async function letHandlersFinish(): Promise<void> {
    const fresh = [...running.bot.handlers].filter((handler) => !waitedFor.has(handler));
    for (const handler of fresh) waitedFor.add(handler);
    await Promise.race([Promise.all(fresh), sleep(LAST_EDIT_MS, undefined, { ref: false })]);
  }

  let running = await start();
  return {
    discord,
    lichess,
    chesscom,
    log,
    now,
    get coach() {
      return running.coach;
    },
    get bot() {
      return running.bot;
    },
    async passHours(hours) {
      await letHandlersFinish();
      // The bot was up all that while.
      await recordUptime({ db: running.coach.db, now: () => new Date(time + hours * HOUR_MS) });
      time += hours * HOUR_MS;
      await ticked(running.coach);
    },
    skipHours(hours) {
      time += hours * HOUR_MS;
    },
    tick: () => ticked(running.coach),
    async settled() {
      if (await within(60, async () => (await running.coach.db.$count(UNFINISHED_WORK)) === 0)) return;
      throw new Error(`Work is still queued: ${JSON.stringify(await queueDepths(running.coach))}`);
    },
    holdEngine: () =>
      new Promise(
        (held) => void engines.session(() => new Promise<void>((release) => held(release))).catch(() => {}),
      ),
    reviewUntil(signal) {
      const endless = { startFen: START_FEN, moves: [], nodes: 1e9 };
      engines.session((engine) => engine.search(endless), { signal }).catch(() => {});
    },
    async useEngine(stockfishPath) {
      await stop();
      await engines.close();
      engines = createEnginePool({ count: 1, stockfishPath });
      running = await start();
    },
    async restart(whileDown) {
      await stop();
      await whileDown?.();
      running = await start();
    },
    async close() {
      await stop();
      await Promise.all([
        engines.close(),
        discord.close(),
        lichess.close(),
        chesscom.close(),
        database.remove(),
      ]);
    },
  };
}
