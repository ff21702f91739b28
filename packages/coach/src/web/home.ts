import { accounts, players, plays, practice, web } from '@blunderdeck/db';
import type { LinkedAccount, SittingView } from '@blunderdeck/present';
import { currentStreak, DAY_MS } from '@blunderdeck/trainer';
import { viewAccount } from '../accounts/link.ts';
import type { Actor } from '../actor.ts';
import type { Coach } from '../coach.ts';
import { stateOf } from '../training/sitting-state.ts';
import { startSitting, viewSitting } from '../training/sittings.ts';

/** The sitting that the player left open, wherever that was, or else today's puzzles. A drill or a club's puzzle is not taken up again. */
export async function resumeSitting(coach: Coach, actor: Actor): Promise<SittingView> {
  const row = await practice.latestSitting(coach.db, actor.playerId);
  const state = row && stateOf(row);
  const open =
    state?.current &&
    !['drill', 'club'].includes(state.source.kind) &&
    (await viewSitting(coach, actor, row?.id));
  return open && open.kind !== 'summary' ? open : startSitting(coach, actor);
}

export interface TrainingState {
  streak: number;
  /** The sitting is over, and puzzles are still being made from a game of theirs. */
  awaitsCards: boolean;
}

export async function trainingState(
  coach: Coach,
  { playerId }: Actor,
  { kind }: SittingView,
): Promise<TrainingState> {
  const player = await players.find(coach.db, playerId);
  return {
    streak: player ? currentStreak(player, coach.now()) : 0,
    awaitsCards: kind === 'summary' && (await plays.lacksCards(coach.db, playerId)) === 'waiting',
  };
}

export async function accountsOf(coach: Coach, actor: Actor): Promise<LinkedAccount[]> {
  const linked = await accounts.ofPlayer(coach.db, actor.playerId);
  return Array.fromAsync(linked, ({ id }) => viewAccount(coach, actor, id));
}

/** The servers in which the player has used the bot, the latest first. They may have left since. */
export function serversOf(coach: Coach, { playerId }: Actor): Promise<string[]> {
  return web.serversOf(coach.db, playerId);
}

const RECENT = { requests: 3, ms: 7 * DAY_MS };

/** What the player has lately sent from the board, and that is under way, or has given them no game as yet. */
export function recentRequests(coach: Coach, { playerId }: Actor): Promise<web.SentRequest[]> {
  return web.unclaimedRequests(coach.db, playerId, new Date(+coach.now() - RECENT.ms), RECENT.requests);
}
