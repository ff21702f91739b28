import { randomBytes } from 'node:crypto';
import { type Account, accounts, players, plays, requests } from '@blunderdeck/db';
import { Refusal, type Site } from '@blunderdeck/engine/game';
import type { Coach } from '../coach.ts';
import { requestReview } from '../reviews/request.ts';
import { waitFor } from '../runtime/wait.ts';
import { planFor } from '../training/record.ts';

export const IMPORTED_GAMES = 20;

export interface LinkedAccount extends Account {
  /** Someone else has verified the name, so this claim gets nothing until it is verified in turn. */
  contested: boolean;
}

async function withStanding(coach: Coach, account: Account): Promise<LinkedAccount> {
  const holders = await accounts.holders(coach.db, account.site, account.username);
  return { ...account, contested: !holders.some(({ id }) => id === account.id) };
}

export async function ownAccount(coach: Coach, playerId: string, accountId: number): Promise<LinkedAccount> {
  const account = await accounts.find(coach.db, accountId);
  if (account?.playerId === playerId) return withStanding(coach, account);
  throw new Refusal('gone', 'That account is no longer linked to you. Use /link to link one.');
}

/** A player has one account on each site; a new name replaces the old. */
export async function linkAccount(
  coach: Coach,
  playerId: string,
  site: Site,
  typedName: string,
): Promise<LinkedAccount> {
  const { username: displayName } = await coach.sources.profile(site, typedName);
  const username = displayName.toLowerCase();
  const account = await coach.database.transaction(async (tx) => {
    await players.enter(tx, playerId, coach.now());
    const earlier = (await accounts.ofPlayer(tx, playerId)).find((each) => each.site === site);
    if (earlier?.username === username) return earlier;
    if (earlier) await accounts.remove(tx, earlier.id);
    const code = `deck-${randomBytes(4).toString('hex')}`;
    return accounts.add(tx, { playerId, site, username, displayName, code });
  });
  return withStanding(coach, account);
}

export async function verifyAccount(
  coach: Coach,
  playerId: string,
  accountId: number,
): Promise<LinkedAccount> {
  const account = await ownAccount(coach, playerId, accountId);
  if (account.verified) return account;
  const { about } = await coach.sources.profile(account.site, account.username);
  if (!about.toLowerCase().includes(account.code)) {
    throw new Refusal(
      'code-missing',
      `I can't see ${account.code} in that profile yet. Save it there, wait a minute and try again.`,
    );
  }
  await coach.database.transaction((tx) => accounts.verify(tx, account));
  return ownAccount(coach, playerId, accountId);
}

/** Without a site, every account. Gives those that were unlinked; their cards stay. */
export async function unlinkAccounts(coach: Coach, playerId: string, site?: Site): Promise<Account[]> {
  const linked = (await accounts.ofPlayer(coach.db, playerId)).filter(
    (account) => !site || account.site === site,
  );
  for (const { id } of linked) await accounts.remove(coach.db, id);
  return linked;
}

export function requireUncontested({ contested }: LinkedAccount): void {
  if (contested)
    throw new Refusal(
      'contested',
      'Someone else has verified this account. If it is yours, verify it first.',
    );
}

export async function importRecentGames(coach: Coach, playerId: string, accountId: number): Promise<void> {
  const account = await ownAccount(coach, playerId, accountId);
  requireUncontested(account);
  const { site, username } = account;
  await requestReview(coach, {
    // One import an hour, however often the button is pressed.
    key: `import:${accountId}:${coach.now().toISOString().slice(0, 13)}`,
    playerId,
    origin: 'import',
    effort: 'quick',
    wanted: [{ kind: 'recent', account: { site, username }, max: IMPORTED_GAMES }],
  });
}

export type ImportState = 'has-puzzle' | 'working' | 'empty';

export async function importState(coach: Coach, playerId: string): Promise<ImportState> {
  // Read first: cards made between the two reads must not look like an import that found none.
  const working =
    (await requests.countUnfinishedImports(coach.db, playerId)) > 0 ||
    (await plays.awaitsCards(coach.db, playerId));
  const player = await players.find(coach.db, playerId);
  if (player && (await planFor(coach.db, player, coach.now())).available.length > 0) return 'has-puzzle';
  return working ? 'working' : 'empty';
}

export async function whenImportHasAPuzzle(
  coach: Coach,
  playerId: string,
  seconds: number,
): Promise<ImportState> {
  const settled = async (): Promise<ImportState | undefined> => {
    const state = await importState(coach, playerId);
    return state === 'working' ? undefined : state;
  };
  return (await waitFor(settled, seconds)) ?? 'working';
}
