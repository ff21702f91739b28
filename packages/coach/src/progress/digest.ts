import { type Db, type Player, players, playLists } from '@blunderdeck/db';
import type { GameDigest } from '@blunderdeck/present';
import { DAY_MS } from '@blunderdeck/trainer';
import type { Actor } from '../actor.ts';
import type { Coach } from '../coach.ts';
import { digestOf } from './games.ts';

const GAMES_SHOWN = 3;
/** An older game is no news, though it has only now been imported, or the messages were paused. */
const NEWS_MS = 7 * DAY_MS;

export interface DailyDigest extends GameDigest {
  lastPlayId: number;
}

function untold({ id, digestedPlayId }: Player, now: Date): playLists.Selection {
  return { playerId: id, afterId: digestedPlayId, playedSince: new Date(+now - NEWS_MS) };
}

/** Whether a message is worth sending with no puzzle in it. A game that the player sent is one that they have seen. */
export async function hasUnseenGames(db: Db, player: Player, now: Date): Promise<boolean> {
  return (await playLists.list(db, { ...untold(player, now), followed: true }, 1)).length > 0;
}

/** The games that no daily message has told of. None unless those messages are on. */
export async function dailyDigest(coach: Coach, { playerId }: Actor): Promise<DailyDigest | undefined> {
  const player = await players.find(coach.db, playerId);
  return player?.dailyState === 'on'
    ? digestOf(coach.db, untold(player, coach.now()), GAMES_SHOWN)
    : undefined;
}

/** Only once it is sent, so that the games of a message that never arrived are in the next. */
export async function recordDigest(coach: Coach, { playerId }: Actor, digest: DailyDigest): Promise<void> {
  await players.update(coach.db, playerId, { digestedPlayId: digest.lastPlayId });
}
