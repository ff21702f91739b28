import { hash, randomBytes } from 'node:crypto';
import { Refusal } from '@blunderdeck/chess';
import { type Db, players, type WebKey, web } from '@blunderdeck/db';
import { DAY_MS } from '@blunderdeck/trainer';
import type { Actor } from '../actor.ts';
import type { Coach } from '../coach.ts';

export const LINK_MINUTES = 15;
/** A session's time starts again when it is used. */
const KEYS = {
  link: { lifeMs: LINK_MINUTES * 60_000, most: 10 },
  session: { lifeMs: 30 * DAY_MS, most: 20 },
} as const;

export interface Visitor {
  playerId: string;
  /** Untrusted text. */
  name: string;
  /** The Discord username. None for the terminal's player. */
  handle?: string;
}

/** Secrets are 256 random bits, so a fast hash hides them. */
function hashOf(secret: string): string {
  return hash('sha256', secret);
}

function holderOf({ playerId, name, handle }: WebKey): Visitor {
  return { playerId, name, handle: handle ?? undefined };
}

async function issue(
  tx: Db,
  kind: keyof typeof KEYS,
  { playerId, name, handle }: Visitor,
  now: Date,
): Promise<string> {
  const secret = randomBytes(32).toString('base64url');
  const { lifeMs, most } = KEYS[kind];
  await players.enter(tx, playerId, now);
  await web.addKey(
    tx,
    { hash: hashOf(secret), kind, playerId, name, handle, expiresAt: new Date(+now + lifeMs) },
    most,
  );
  return secret;
}

/** A secret that signs its holder in, once. Show it to nobody but the actor. */
export function createSignIn(
  coach: Coach,
  { playerId }: Actor,
  name: string,
  handle?: string,
): Promise<string> {
  return coach.database.transaction((tx) => issue(tx, 'link', { playerId, name, handle }, coach.now()));
}

/** For someone whom the front end has identified by itself. Gives the session's secret. */
export function openSession(coach: Coach, visitor: Visitor): Promise<string> {
  return coach.database.transaction((tx) => issue(tx, 'session', visitor, coach.now()));
}

/** Whom the link would sign in. It stays unspent. */
export async function linkOwner(coach: Coach, secret: string): Promise<Visitor | undefined> {
  const link = await web.findKey(coach.db, 'link', hashOf(secret), coach.now());
  return link && { playerId: link.playerId, name: link.name };
}

export function redeemSignIn(coach: Coach, secret: string): Promise<string> {
  return coach.database.transaction(async (tx) => {
    const link = await web.takeKey(tx, 'link', hashOf(secret), coach.now());
    if (!link) throw new Refusal('link-spent', 'That sign-in link has been used, or has expired.');
    return issue(tx, 'session', holderOf(link), coach.now());
  });
}

export async function visitorOf(coach: Coach, secret: string): Promise<Visitor | undefined> {
  const session = await web.findKey(coach.db, 'session', hashOf(secret), coach.now());
  if (!session) return undefined;
  const renewed = new Date(+coach.now() + KEYS.session.lifeMs);
  if (+renewed - +session.expiresAt > DAY_MS) await web.extendKey(coach.db, session.hash, renewed);
  return holderOf(session);
}

export async function endSession(coach: Coach, secret: string): Promise<void> {
  await web.takeKey(coach.db, 'session', hashOf(secret), coach.now());
}

/** Every session of the player's, and every link that is not yet used. */
export async function endAllSessions(coach: Coach, { playerId }: Actor): Promise<void> {
  await web.dropKeysOf(coach.db, playerId);
}

export async function dropExpiredSessions(coach: Coach): Promise<void> {
  await web.dropExpiredKeys(coach.db, coach.now());
}
