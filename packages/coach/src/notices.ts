import { players, type RequestRow, requests } from '@blunderdeck/db';
import type { Coach } from './coach.ts';

const HELD_REVIEWS_AT_ONCE = 3;

/** What could not be said to a player, kept for their next command. */
export interface Notices {
  unreachable: boolean;
  heldReviews: RequestRow[];
}

export async function noticesFor(coach: Coach, playerId: string): Promise<Notices> {
  return {
    unreachable: (await players.find(coach.db, playerId))?.dailyState === 'unreachable',
    heldReviews: await requests.held(coach.db, playerId, HELD_REVIEWS_AT_ONCE),
  };
}
