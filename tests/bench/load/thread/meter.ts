import { setTimeout as sleep } from 'node:timers/promises';
import type { Db } from '@blunderdeck/db';
import { isIdle } from '../../../processes/health.ts';
import { within } from '../../../processes/until.ts';
import type { Channel, Interaction, Message, User } from '../../../stand-ins/discord/index.ts';
import { type Match, matches } from '../../../stand-ins/discord/model/match.ts';
import { inDatabase, type Site } from '../site.ts';
import { ms, type Row } from '../table.ts';
import type { Reading } from './probe.ts';

const MOST_MS = 100;
export const PATIENCE_SECONDS = 600;
/** The bot is at rest once its thread works for less than this share of a pause. */
const REST = { pauseMs: 200, share: 0.25 };
const FAILURE = /Something went wrong/;

export interface Seat {
  user: User;
  channel: Channel;
}

export type Case = (meter: Meter) => Promise<void>;

/** The answer to a command or a click. It must match, and an error is no answer. */
export async function answer(interaction: Interaction, match?: Match, seconds = 60): Promise<Message> {
  const { messages, action } = interaction;
  const found = await within(seconds, () =>
    messages.findLast(
      (message) => FAILURE.test(message.text) || (interaction.resultMs && matches(message, match)),
    ),
  );
  if (!found || FAILURE.test(found.text)) throw new Error(`${action} got:\n${messages.join('\n')}`);
  return found;
}

/** Runs things on the bot, and reports how long each held its thread. */
export class Meter {
  readonly site: Site;
  readonly #report: (row: Row) => void;
  #seats = 0;

  constructor(site: Site, report: (row: Row) => void) {
    this.site = site;
    this.#report = report;
  }

  /** A new player in a new server, so that no quota or rate limit is shared. */
  newSeat(): Seat {
    const server = this.site.discord.addServer(`Club ${++this.#seats}`);
    return { user: server.addMember(`player${this.#seats}`), channel: server.addChannel('games') };
  }

  /** One row: `act`, and all the work that it leaves behind. */
  async measure<T>(what: string, act: () => Promise<T>): Promise<T> {
    await this.#untilAtRest();
    return this.#watch(what, act);
  }

  /** Changes the database while the bot is down, and measures from its connecting until `done`. */
  async measureRestart(
    what: string,
    change: (db: Db) => Promise<unknown>,
    done: () => Promise<unknown>,
  ): Promise<void> {
    await this.whileDown(change);
    const started = this.site.bot.start();
    const { logins } = this.site.discord;
    while (this.site.discord.logins.identified === logins.identified) await Promise.race([sleep(5), started]);
    await this.#read();
    await this.#watch(what, () => started.then(done));
  }

  /** Leaves the bot stopped. */
  async whileDown(change: (db: Db) => Promise<unknown>): Promise<void> {
    await this.site.bot.end('SIGTERM');
    await inDatabase(this.site.database, change);
  }

  async #watch<T>(what: string, act: () => Promise<T>): Promise<T> {
    const result = await act();
    const readings = await this.#untilAtRest();
    const { longestMs, blame } = readings.reduce((a, b) => (b.longestMs > a.longestMs ? b : a));
    const total = readings.reduce((sum, { totalMs }) => sum + totalMs, 0);
    const megabytes = Math.round(Math.max(...readings.map((reading) => reading.megabytes)));
    const met = longestMs <= MOST_MS;
    this.#report({
      what,
      measured: `${ms(longestMs)}, of ${(total / 1000).toFixed(1)} s in all, at ${megabytes} MB${blame && !met ? `: ${blame}` : ''}`,
      target: { text: ms(MOST_MS), met },
    });
    return result;
  }

  async #untilAtRest(): Promise<Reading[]> {
    const readings = [await this.#read()];
    const rested = await within(PATIENCE_SECONDS, async () => {
      await sleep(REST.pauseMs);
      const reading = await this.#read();
      readings.push(reading);
      return reading.totalMs < REST.share * REST.pauseMs && isIdle(this.site.healthPort);
    });
    if (!rested) throw new Error('The bot never came to rest.');
    return readings;
  }

  async #read(): Promise<Reading> {
    const { bot } = this.site;
    const earlier = bot.log.length;
    if (!bot.running || !bot.pid) throw new Error('The bot has ended.');
    process.kill(bot.pid, 'SIGUSR2');
    const line = await within(PATIENCE_SECONDS, () => {
      if (!bot.running) throw new Error('The bot has ended.');
      return bot.log.slice(earlier).find((each) => each.startsWith('thread '));
    });
    if (!line) throw new Error('The probe did not answer.');
    return JSON.parse(line.slice('thread '.length));
  }
}
