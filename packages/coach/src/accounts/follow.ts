import { Refusal, type Site } from '@blunderdeck/chess';
import { type Account, accounts, plays, requests } from '@blunderdeck/db';
import type { LinkedAccount } from '@blunderdeck/present';
import { type ListedGame, Outage } from '@blunderdeck/sources';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@blunderdeck/trainer';
import type { Actor } from '../actor.ts';
import type { Coach } from '../coach.ts';
import { openRequest } from '../reviews/request.ts';
import { ownAccount, requireUncontested, viewAccount } from './link.ts';

const SHORTEST_GAP_MS = 10 * MINUTE_MS;
const LONGEST_GAP_MS = 12 * HOUR_MS;
/** A player who has not used the bot for this long is not polled until they do. */
const STOPPED_TRAINING_MS = 14 * DAY_MS;
/** A site may list a game after one that ended later, so each poll looks this far behind the latest seen. */
const LONGEST_LAG_MS: Record<Site, number> = { lichess: HOUR_MS, chesscom: DAY_MS };

export async function setFollowing(
  coach: Coach,
  actor: Actor,
  accountId: number,
  follow: boolean,
): Promise<LinkedAccount> {
  const account = await ownAccount(coach, actor, accountId);
  if (follow === (account.followedSince !== null)) return viewAccount(coach, actor, accountId);
  if (follow) await requireUncontested(coach, account);
  const since = follow ? coach.now() : null;
  await coach.database.transaction(async (tx) => {
    const nextPollAt = since && new Date(+since + SHORTEST_GAP_MS);
    await accounts.update(tx, accountId, { followedSince: since, lastGameAt: since, nextPollAt });
    // Otherwise a player could stop following after each bad game, and keep only the good ones on the board.
    await plays.unrank(tx, accountId);
  });
  return viewAccount(coach, actor, accountId);
}

export async function queuePolls(coach: Coach): Promise<void> {
  await coach.database.transaction(async (tx) => {
    const now = coach.now();
    const [activeSince, retryAt] = [new Date(+now - STOPPED_TRAINING_MS), new Date(+now + HOUR_MS)];
    for (const { id } of await accounts.takeDueForPoll(tx, now, activeSince, retryAt)) {
      await coach.jobs.send(tx, 'poll', { accountId: id });
    }
  });
}

function isInFuture(coach: Coach, moment: Date): boolean {
  return +moment > +coach.now() + HOUR_MS;
}

/** When following began. If the clock was ahead at the time, that is unknown, and a day ago will do. */
async function followingStart(coach: Coach, { site, username }: Account, stated: Date): Promise<Date> {
  if (!isInFuture(coach, stated)) return stated;
  const [latest] = await coach.sources.recentGames(site, username, { max: 1, urgency: 'background' });
  // Then it is today's clock that is wrong, and going by it would import the player's whole past.
  if (latest?.endedAt && isInFuture(coach, latest.endedAt)) return stated;
  return new Date(+coach.now() - DAY_MS);
}

/** Each game gets a request under its own key, so it is taken once however often it is listed. */
async function takeGame(coach: Coach, { id, playerId }: Account, listed: ListedGame): Promise<void> {
  const key = `follow:${playerId}:${listed.sourceKey}`;
  if (await requests.findByKey(coach.db, key)) return;
  if ((await requests.followedAmong(coach.db, playerId, [listed.sourceKey])).length > 0) return;
  const fetched = await listed.read();
  if (fetched instanceof Refusal) return;
  await coach.database.transaction(async (tx) => {
    if (!(await accounts.lockIfFollowed(tx, id)) || (await requests.findByKey(tx, key))) return;
    const wanted = [{ kind: 'fetched' as const, fetched }];
    await openRequest(coach, tx, { key, playerId, origin: 'follow', effort: 'quick', wanted });
  });
}

export async function pollAccount(coach: Coach, accountId: number): Promise<void> {
  const account = await accounts.find(coach.db, accountId);
  if (!account?.lastGameAt || !account.followedSince) return;
  const { site, username } = account;
  let { followedSince, lastGameAt } = account;
  try {
    followedSince = await followingStart(coach, account, followedSince);
    if (isInFuture(coach, lastGameAt)) lastGameAt = followedSince;
    const endedAfter = new Date(Math.max(+followedSince, +lastGameAt - LONGEST_LAG_MS[site]));
    let latest = lastGameAt;
    for await (const listed of coach.sources.gamesSince(site, username, endedAfter)) {
      await takeGame(coach, account, listed);
      if (listed.endedAt > latest && !isInFuture(coach, listed.endedAt)) latest = listed.endedAt;
    }
    // Only now that the whole list is in: a poll that breaks off must start from the same place.
    lastGameAt = latest;
  } catch (error) {
    // After an outage the poll comes round again. A closed account has no games.
    if (error instanceof Outage) return;
    if (!(error instanceof Refusal)) throw error;
  }
  // The longer since their last game, the less often it is worth asking.
  const gap = Math.min(LONGEST_GAP_MS, Math.max(SHORTEST_GAP_MS, (+coach.now() - +lastGameAt) / 8));
  const next = { followedSince, lastGameAt, nextPollAt: new Date(+coach.now() + gap) };
  await accounts.advancePoll(coach.db, accountId, account.lastGameAt, next);
}
