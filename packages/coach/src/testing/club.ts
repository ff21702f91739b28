import { type Card, cards, deliveries } from '@blunderdeck/db';
import { scratchDatabase } from '@blunderdeck/db/testing';
import type { Claim, SittingAction, SittingView } from '@blunderdeck/present';
import { DEFAULT_URLS } from '@blunderdeck/sources';
import { afterAll, expect } from 'vitest';
import { deliveryIn, RANKS } from '../deliveries/outbox.ts';
import type { Actor, Coach, Delivery } from '../index.ts';
import * as uses from '../index.ts';
import { queueDailies } from '../training/daily.ts';
import { MATE, missedMates, type Work } from './errors.ts';

const NO_SERVICE = 'http://127.0.0.1:9';

/** A real coach on an empty database, with a clock that the test moves. Closed after the file's tests. */
export interface Club {
  coach: Coach;
  /** A second coach on the same database, which only PostgreSQL allows. */
  anotherCoach(): Promise<Coach>;
  at(moment: string | Date): void;
  newPlayer(): TestPlayer;
}

export async function openClub(options: Pick<uses.CoachOptions, 'jobsOnDemand'> = {}): Promise<Club> {
  const database = await scratchDatabase();
  const logged: string[] = [];
  const opened: Coach[] = [];
  let now = new Date('2027-01-04T12:00Z');
  let joined = 0;
  const anotherCoach = async (): Promise<Coach> => {
    const urls = Object.fromEntries(Object.keys(DEFAULT_URLS).map((name) => [name, NO_SERVICE]));
    const coach = await uses.openCoach({
      ...options,
      database,
      now: () => now,
      log: uses.createLogger('error', { write: (line) => logged.push(line) }),
      sites: { urls: urls as typeof DEFAULT_URLS, chesscomCallback: false },
    });
    opened.push(coach);
    return coach;
  };
  const coach = await anotherCoach();
  afterAll(async () => {
    await Promise.all(opened.map(uses.closeCoach));
    await database.remove();
    expect(logged).toEqual([]);
  });
  return {
    coach,
    anotherCoach,
    at(moment) {
      now = new Date(moment);
    },
    newPlayer: () => new TestPlayer(coach, `player-${++joined}-id`),
  };
}

export class TestPlayer {
  readonly #coach: Coach;
  readonly id: string;
  #variant = 0;

  constructor(coach: Coach, id: string) {
    this.#coach = coach;
    this.id = id;
  }

  get actor(): Actor {
    return { playerId: this.id, channelId: 'general' };
  }

  plays(work: Work): Promise<Claim> {
    return uses.keepAnalysedGame(this.#coach, this.actor, { color: work.puzzles[0]?.color ?? 'white' }, work);
  }

  /** Gains this many new cards. */
  async errs(count = 1): Promise<void> {
    for (let left = count; left > 0; left -= 2) {
      await this.plays(missedMates(this.#variant++, left > 1 ? ['Kh1', 'Kh8', 'Kg1'] : ['Kh1']));
    }
  }

  sits(choice?: Parameters<typeof uses.startSitting>[2]): Promise<SittingView> {
    return uses.startSitting(this.#coach, this.actor, choice);
  }

  answers(view: SittingView, uci: string = MATE): Promise<SittingView> {
    return uses.answerPuzzle(this.#coach, this.actor, view, uci);
  }

  async presses(view: SittingView, ...actions: SittingAction[]): Promise<SittingView> {
    let shown = view;
    for (const action of actions) shown = await uses.actInSitting(this.#coach, this.actor, shown, action);
    return shown;
  }

  /** Plays a sitting to its summary, revealing what they do not know. */
  async finishes(from?: SittingView, knows: (fen: string) => boolean = () => true): Promise<SittingView> {
    let view = from ?? (await this.sits());
    while (view.kind !== 'summary') {
      if (view.kind === 'result') view = await this.presses(view, 'next');
      else view = await (knows(view.fen) ? this.answers(view) : this.presses(view, 'reveal'));
    }
    return view;
  }

  sets(changes: uses.DailyChanges): Promise<uses.DailyOutcome> {
    return uses.setDaily(this.#coach, this.actor, changes);
  }

  async cards(): Promise<Card[]> {
    return (await cards.all(this.#coach.db, this.id)).map(({ card }) => card);
  }

  async streak(): Promise<number> {
    return (await uses.statsOf(this.#coach, this.actor)).streak;
  }

  /** Queues the dailies that are due, and takes this player's messages out of the outbox. */
  async mail(): Promise<Delivery[]> {
    const { db } = this.#coach;
    await queueDailies(this.#coach);
    const waiting = await deliveries.lease(db, [RANKS.daily, RANKS.daily], 100, 0);
    const own = waiting.filter(({ playerId }) => playerId === this.id);
    for (const row of own) await deliveries.finish(db, row);
    return own.map(deliveryIn);
  }
}
