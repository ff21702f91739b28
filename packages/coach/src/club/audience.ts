import { type club, requests } from '@blunderdeck/db';
import type { PostPlace } from '@blunderdeck/present';
import { DAY_MS } from '@blunderdeck/trainer';
import type { Coach } from '../coach.ts';
import { withdrawPost } from '../reviews/post.ts';

/** Until then, a post that is missing may be about to be made again. */
const SETTLED_MS = DAY_MS;

/** The readers of the channel that a post is for, as the chat platform knows them now. Unsure means no. */
export interface Audience {
  /** Whether every one of them can read that channel too, back to its old messages. */
  canRead(channelId: string): Promise<boolean>;
  stands(post: PostPlace): Promise<boolean>;
}

export type AudienceOf = (serverId: string, channelId: string) => Audience;

export function placeOf({ address: { post } }: club.PostedGame): PostPlace {
  if (!post) throw new Error('A posted game has a post.');
  return { channelId: post.channelId, messageId: post.messageId };
}

/** A thread that starts from a message has that message's id, and is always open to its channel's readers. */
export function isWithinReach(audience: Audience, game: club.PostedGame): Promise<boolean> {
  const { channelId } = placeOf(game);
  return audience.canRead(channelId === game.address.replyTo ? game.address.channelId : channelId);
}

/** The one rule for what a server's posts may draw on: all who will read them can already see the game. */
export async function isPublicTo(coach: Coach, audience: Audience, game: club.PostedGame): Promise<boolean> {
  if (!(await isWithinReach(audience, game))) return false;
  if (await audience.stands(placeOf(game))) return true;
  // So that it is not asked after every day.
  if (+coach.now() - +game.askedAt > SETTLED_MS && !(await requests.isUnfinished(coach.db, game.requestId)))
    await withdrawPost(coach, game.requestId);
  return false;
}
