import { accounts, players, plays, requests } from '@blunderdeck/db';
import type { GameDigest, ImportState } from '@blunderdeck/present';
import { HOUR_MS } from '@blunderdeck/trainer';
import type { Actor } from '../actor.ts';
import { retryFailedCards } from '../cards/confirm.ts';
import type { Coach } from '../coach.ts';
import { digestOf } from '../progress/games.ts';
import { requestReview } from '../reviews/request.ts';
import { waitFor } from '../runtime/wait.ts';
import { planFor } from '../training/record.ts';
import { ownAccount, requireUncontested } from './link.ts';

export const IMPORTED_GAMES = 20;
const GAMES_SHOWN = 5;

function keyPrefix(accountId: number): string {
  return `import:${accountId}:`;
}

function hasLostAGame(items: requests.ListedItem[]): boolean {
  return !items.some(requests.isOpen) && items.some(({ problem }) => problem?.code === 'given-up');
}

export async function importRecentGames(coach: Coach, actor: Actor, accountId: number): Promise<void> {
  const { playerId } = actor;
  const account = await ownAccount(coach, actor, accountId);
  await requireUncontested(coach, account);
  const { site, username } = account;
  await retryFailedCards(coach, playerId);
  const last = await requests.latestWithPrefix(coach.db, playerId, keyPrefix(accountId));
  const lostIn = last && hasLostAGame(await requests.itemsOf(coach.db, last.id)) ? last : undefined;
  await requestReview(
    coach,
    { playerId },
    {
      // One import an hour, however often the button is pressed, and one more after each that lost a game.
      key: keyPrefix(accountId) + (lostIn ? `after:${lostIn.id}` : Math.floor(+coach.now() / HOUR_MS)),
      origin: 'import',
      effort: 'quick',
      wanted: [{ kind: 'recent', account: { site, username }, max: IMPORTED_GAMES }],
    },
  );
}

/** None unless an import is under way, or was asked for in the last hour. */
export async function importState(
  coach: Coach,
  { playerId }: Actor,
  accountId: number,
): Promise<ImportState | undefined> {
  const request = await requests.latestWithPrefix(coach.db, playerId, keyPrefix(accountId));
  if (!request) return undefined;
  // In the order of the work: cards made between the reads must not look like an import that found none.
  const items = await requests.itemsOf(coach.db, request.id);
  const lacking = await plays.lacksCards(coach.db, playerId);
  const working = items.some(requests.isOpen) || lacking === 'waiting';
  if (!working && +coach.now() - +request.createdAt >= HOUR_MS) return undefined;
  if (items.some(({ problem }) => problem?.code === 'outage')) return 'delayed';
  if (!working && (lacking || hasLostAGame(items))) return 'failed';
  if (items.every(({ state }) => state === 'failed')) return 'no-games';
  const player = await players.find(coach.db, playerId);
  if (player && (await planFor(coach.db, player, coach.now())).available.length > 0) return 'has-puzzle';
  return working ? 'working' : 'no-puzzle';
}

/** Reports the import's state, and each change of it, until it has an outcome or the time is up. */
export async function watchImport(
  coach: Coach,
  { playerId }: Actor,
  accountId: number,
  seconds: number,
  report: (state: ImportState) => Promise<unknown>,
): Promise<void> {
  let reported: ImportState | undefined;
  await waitFor(async () => {
    const state = await importState(coach, { playerId }, accountId);
    if (state && state !== reported) await report(state);
    reported = state;
    return state === 'working' || state === 'delayed' ? undefined : true;
  }, seconds);
}

/** The games of the account's last import, once each is reviewed. None if it found none, or is under way. */
export async function importSummary(
  coach: Coach,
  { playerId }: Actor,
  accountId: number,
): Promise<GameDigest | undefined> {
  const request = await requests.latestWithPrefix(coach.db, playerId, keyPrefix(accountId));
  if (!request || (await requests.isUnfinished(coach.db, request.id))) return undefined;
  return digestOf(coach.db, { playerId, requestId: request.id }, GAMES_SHOWN);
}

/** False if the time is up first, or the account has been unlinked. */
export async function whenImportEnds(
  coach: Coach,
  { playerId }: Actor,
  accountId: number,
  seconds: number,
): Promise<boolean> {
  const request = await requests.latestWithPrefix(coach.db, playerId, keyPrefix(accountId));
  if (!request) return false;
  const ended = await waitFor(
    async () => !(await requests.isUnfinished(coach.db, request.id)) || undefined,
    seconds,
  );
  return !!ended && (await accounts.ofPlayer(coach.db, playerId)).some(({ id }) => id === accountId);
}
