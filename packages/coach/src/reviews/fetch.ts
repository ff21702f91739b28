import { isDeepStrictEqual } from 'node:util';
import {
  accounts,
  type Db,
  type Item,
  type JobRun,
  players,
  type RequestRow,
  requests,
} from '@blunderdeck/db';
import { Refusal } from '@blunderdeck/engine/game';
import { type FetchedGame, Outage, type Urgency } from '@blunderdeck/sources';
import type { Coach } from '../coach.ts';
import { queueReviewPost } from '../deliveries/outbox.ts';
import { admitGame, isBackground, MOST_INTERRUPTIONS } from './analyse.ts';
import { type AccountName, problemOf, type Wanted } from './wanted.ts';

const LONGEST_OUTAGE_WAIT_SECONDS = 300;

export async function queueFetch(
  coach: Coach,
  tx: Db,
  request: RequestRow,
  first: { wanted?: unknown } | undefined,
  delaySeconds = 0,
): Promise<void> {
  const wanted = first?.wanted as Wanted | undefined;
  const site =
    wanted?.kind === 'link' ? wanted.link.site : wanted?.kind === 'latest' && wanted.accounts[0]?.site;
  const queue = isBackground(request) ? 'background' : site || 'other';
  await coach.jobs.send(tx, `fetch-${queue}`, { requestId: request.id }, { delaySeconds });
}

async function latestGame(coach: Coach, names: AccountName[]): Promise<FetchedGame> {
  const found: FetchedGame[] = [];
  let unknown = 0;
  for (const { site, username } of names) {
    try {
      found.push(...(await coach.sources.recentGames(site, username, { max: 1, urgency: 'live' })));
    } catch (error) {
      // A name is looked for on both sites, and need only be on one.
      if (!(error instanceof Refusal) || ++unknown === names.length) throw error;
    }
  }
  const [latest] = found.sort((a, b) => Number(b.endedAt ?? 0) - Number(a.endedAt ?? 0));
  if (!latest) throw new Refusal('no-games', 'I found no finished game of standard chess by that player.');
  return latest;
}

async function fetchLink(
  coach: Coach,
  playerId: string,
  { link, username }: Extract<Wanted, { kind: 'link' }>,
  urgency: Urgency,
): Promise<FetchedGame> {
  const linked = (await accounts.ofPlayer(coach.db, playerId)).find((account) => account.site === 'chesscom');
  const remembered = (await players.find(coach.db, playerId))?.chesscomHint;
  const usernames = [username, linked?.username, remembered].filter((name) => typeof name === 'string');
  const fetched = await coach.sources.fetchGame(link, { usernames, urgency });
  if (username) await players.update(coach.db, playerId, { chesscomHint: username });
  return fetched;
}

async function resolveItem(coach: Coach, request: RequestRow, item: Item): Promise<void> {
  const wanted = item.wanted as Wanted;
  const urgency = isBackground(request) ? 'background' : 'live';
  switch (wanted.kind) {
    case 'refused':
      throw new Refusal(wanted.problem.code, wanted.problem.message);
    case 'pgn':
      return admitGame(coach, item.id, wanted);
    case 'fetched':
      return admitGame(coach, item.id, wanted.fetched);
    case 'link':
      return admitGame(coach, item.id, await fetchLink(coach, request.playerId, wanted, urgency));
    case 'latest':
      return admitGame(coach, item.id, await latestGame(coach, wanted.accounts));
    case 'recent': {
      const { site, username } = wanted.account;
      const games = await coach.sources.recentGames(site, username, { max: wanted.max, urgency });
      return coach.database.transaction(async (tx) => {
        if ((await requests.lockItem(tx, item.id))?.item.state !== 'fetching') return;
        await requests.removeItem(tx, item.id);
        await requests.addItems(
          tx,
          games.map((fetched) => ({
            requestId: request.id,
            state: 'fetching',
            wanted: { kind: 'fetched', fetched },
          })),
        );
        await queueFetch(coach, tx, request, undefined);
      });
    }
  }
}

/** What becomes of an item after a failure, and the seconds to wait if it is to be tried again. */
function setback(coach: Coach, item: Item, error: unknown): { changes: Partial<Item>; wait?: number } {
  const tries = item.tries + 1;
  if (error instanceof Outage) {
    const paused = error.retryAt ? (+error.retryAt - +coach.now()) / 1000 : 0;
    const wait = Math.max(paused, Math.min(LONGEST_OUTAGE_WAIT_SECONDS, 2 ** tries));
    return { changes: { tries, problem: { code: 'outage', message: error.message } }, wait };
  }
  if (!(error instanceof Refusal)) throw error;
  const problem = problemOf(error);
  const waited = item.problem?.code === error.code ? item.tries : 0;
  const wait = error.code === 'not-in-archive' ? coach.freshGameWaits[waited] : undefined;
  if (wait !== undefined) return { changes: { tries: waited + 1, problem }, wait };
  return { changes: { state: error.code === 'needs-username' ? 'needs-username' : 'failed', problem } };
}

/** Turns each of a request's items into a game, a reason why not, or a later try. */
export async function fetchGames(coach: Coach, requestId: number, run: JobRun): Promise<void> {
  const request = await requests.find(coach.db, requestId);
  if (!request) return;
  let retry: { item: Item; wait: number } | undefined;
  for (const item of await requests.itemsOf(coach.db, requestId)) {
    if (item.state !== 'fetching') continue;
    run.signal.throwIfAborted();
    try {
      if (run.interruptions > MOST_INTERRUPTIONS) {
        throw new Refusal(
          'given-up',
          'I tried several times to load this game and failed. Try sending its PGN.',
        );
      }
      await resolveItem(coach, request, item);
    } catch (error) {
      const { changes, wait } = setback(coach, item, error);
      if (wait !== undefined && (!retry || wait < retry.wait)) retry = { item, wait };
      await coach.database.transaction(async (tx) => {
        const current = (await requests.lockItem(tx, item.id))?.item;
        // The player may have given a username meanwhile, which starts the item afresh.
        if (current?.state !== 'fetching' || !isDeepStrictEqual(current.wanted, item.wanted)) return;
        await requests.updateItem(tx, item.id, changes);
        if (changes.state || changes.problem?.code !== item.problem?.code)
          await queueReviewPost(tx, request, 'result');
      });
    }
  }
  if (retry) await queueFetch(coach, coach.db, request, retry.item, Math.ceil(retry.wait));
}
