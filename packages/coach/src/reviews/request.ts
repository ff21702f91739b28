import {
  type Address,
  accounts,
  type Db,
  players,
  type RequestOrigin,
  type RequestRow,
  requests,
  servers,
} from '@blunderdeck/db';
import { Refusal, type Site } from '@blunderdeck/engine/game';
import type { ScaleName } from '@blunderdeck/engine/review';
import type { Effort } from '@blunderdeck/engine/search';
import type { Coach } from '../coach.ts';
import { queueReviewPost } from '../deliveries/outbox.ts';
import { queueFetch } from './fetch.ts';
import { chargeQuota } from './quota.ts';
import type { Wanted } from './wanted.ts';

/** A link in chat may turn out to be no game, which gets silence, so its post waits a moment for the site. */
const CHAT_PATIENCE_SECONDS = 3;

export interface ReviewRequest {
  /** The same key again gives the same request. */
  key: string;
  playerId: string;
  serverId?: string;
  origin: RequestOrigin;
  wanted: Wanted[];
  effort?: Effort;
  scale?: ScaleName;
  address?: Address;
}

export async function openRequest(
  coach: Coach,
  tx: Db,
  asked: ReviewRequest,
  cost: number,
): Promise<RequestRow> {
  const { wanted, effort = 'standard', ...rest } = asked;
  const scale = asked.scale ?? (asked.serverId ? (await servers.find(tx, asked.serverId))?.scale : null);
  const request = await requests.add(tx, { ...rest, effort, scale, cost, createdAt: coach.now() });
  const items = wanted.map((each) => ({ requestId: request.id, state: 'fetching' as const, wanted: each }));
  await requests.addItems(tx, items);
  await queueFetch(coach, tx, request, items[0]);
  await queueReviewPost(tx, request, 'firstPost', request.origin === 'chat' ? CHAT_PATIENCE_SECONDS : 0);
  return request;
}

/** Once this returns, the review is accepted: it will be delivered, whatever fails afterwards. Gives its id. */
export async function requestReview(coach: Coach, asked: ReviewRequest): Promise<number> {
  await players.enter(coach.db, asked.playerId, coach.now());
  return coach.database.transaction(async (tx) => {
    const known = await requests.findByKey(tx, asked.key);
    if (known) return known.id;
    const games = asked.wanted.reduce((sum, each) => sum + (each.kind === 'recent' ? each.max : 1), 0);
    const cost = await chargeQuota(tx, asked, games, asked.effort ?? 'standard', coach.now());
    return (await openRequest(coach, tx, asked, cost)).id;
  });
}

/** The latest game of a named player, or of the player's own linked accounts. */
export async function wantedLatest(
  coach: Coach,
  playerId: string,
  username?: string,
  site?: Site,
): Promise<Wanted> {
  const sites: Site[] = site ? [site] : ['lichess', 'chesscom'];
  const names = username
    ? sites.map((each) => ({ site: each, username }))
    : (await accounts.ofPlayer(coach.db, playerId)).filter((account) => sites.includes(account.site));
  if (names.length === 0) {
    throw new Refusal(
      'no-account',
      'Give me a game link, a username or a PGN file. Or link your account with /link, and I will find your latest game.',
    );
  }
  return { kind: 'latest', accounts: names.map((name) => ({ site: name.site, username: name.username })) };
}

/** Looks again for a request's Chess.com games, in this player's archive. */
export async function giveUsername(coach: Coach, requestId: number, username: string): Promise<void> {
  await coach.database.transaction(async (tx) => {
    const request = await requests.find(tx, requestId);
    if (!request) throw new Refusal('gone', 'That review has been deleted.');
    for (const item of await requests.itemsOf(tx, requestId)) {
      const wanted = item.wanted as Wanted | null;
      if (wanted?.kind !== 'link' || wanted.link.site !== 'chesscom') continue;
      const again = { state: 'fetching' as const, wanted: { ...wanted, username }, problem: null, tries: 0 };
      await requests.updateItem(tx, item.id, again);
      await queueFetch(coach, tx, request, again);
    }
    await queueReviewPost(tx, request, 'firstPost');
  });
}
