import { type Address, requests } from '@blunderdeck/db';
import { Refusal } from '@blunderdeck/engine/game';
import type { Coach } from '../coach.ts';

export async function recordPost(coach: Coach, requestId: number, address: Address): Promise<void> {
  await requests.update(coach.db, requestId, { address });
}

/** Keeps a review that could not be posted for the player's next command. */
export async function holdReview(coach: Coach, requestId: number, reason: string): Promise<void> {
  await requests.update(coach.db, requestId, { heldBecause: reason });
}

export async function releaseReview(coach: Coach, requestId: number): Promise<void> {
  await requests.update(coach.db, requestId, { heldBecause: null, address: null });
}

/** Stops all further news about a request. Only the player who asked for it, or a moderator, may. */
export async function withdrawPost(
  coach: Coach,
  requestId: number,
  playerId: string,
  moderator: boolean,
): Promise<void> {
  const request = await requests.find(coach.db, requestId);
  if (!request) return;
  if (request.playerId !== playerId && !moderator) {
    throw new Refusal('not-yours', 'Only the person who asked for this review can delete it.');
  }
  await releaseReview(coach, requestId);
}
