import { looksLikePgn, MAX_GAMES, type PgnEntry, Refusal, readPgnInTurns } from '@blunderdeck/chess';
import type { Problem } from '@blunderdeck/db';
import { sentences } from '@blunderdeck/present';
import {
  type Collection,
  type CollectionLink,
  findLinks,
  type LeftOut,
  type Link,
  leftOutMessage,
  sourceKeyOf,
  withoutMovesLinks,
} from '@blunderdeck/sources';
import { readInItsTurn } from './large-inputs.ts';
import { mendingOf } from './mending.ts';
import type { Wanted } from './wanted-schema.ts';

export type { Wanted };

const MAX_LINKS = 10;
/** Longer text is a pasted file. A search of megabytes for links would hold the thread. */
const LONGEST_TEXT_WITH_LINKS = 100_000;
const TAG_OR_COMMENT = /\[\w{1,60} "[^\n\]]{0,999}|\{[^{}]{0,999}/g;

export function problemOf({ code, message }: Refusal): Problem {
  return { code, message };
}

export async function wantedInEntry(entry: PgnEntry): Promise<Wanted> {
  if ('game' in entry) return { kind: 'pgn', ...entry };
  const { error, players } = entry;
  const problem = { ...problemOf(error), ...(players && { players }) };
  return { kind: 'refused', problem, mending: await mendingOf(entry) };
}

export function wantedCollection(link: CollectionLink): Wanted {
  return { kind: 'collection', link, max: MAX_GAMES };
}

/** A study, a round or a tournament: up to `max` games for one link. */
export function isCollection(wanted: Wanted): wanted is Extract<Wanted, { kind: 'collection' }> {
  return wanted.kind === 'collection';
}

/** The item that is no game, and stands for those that were not taken, if there are any. */
export function leftOutItem(leftOut: LeftOut, why?: string): Wanted[] {
  const message = leftOutMessage(leftOut);
  if (!message) return [];
  return [{ kind: 'refused', problem: { code: 'left-out', message: sentences(why, message), leftOut } }];
}

export async function wantedInCollection({ entries, leftOut }: Collection): Promise<Wanted[]> {
  const games = await Array.fromAsync(entries, (entry): Wanted | Promise<Wanted> =>
    'error' in entry ? wantedInEntry(entry) : { kind: 'fetched', fetched: entry },
  );
  return [...games, ...leftOutItem(leftOut)];
}

/** The counts, if this is the problem of a `leftOutItem`. */
export function leftOutIn(problem?: Problem | null): LeftOut | undefined {
  return problem?.leftOut;
}

/** Whether a Chess.com player's name may find the game. */
export function needsUsername(problem?: Problem | null): boolean {
  return problem?.code === 'needs-username' || problem?.code === 'not-in-archive';
}

async function wantedInPgn(text: string): Promise<Wanted[]> {
  return readInItsTurn(text.length, async () => Array.fromAsync(await readPgnInTurns(text), wantedInEntry));
}

/**
 * The games in a message: its PGN, whose tags may well hold links, or else its links.
 * Text that was `meantAsGame` and has no link is read as moves, so that its fault is named.
 */
export async function wantedInText(text: string, meantAsGame = false): Promise<Wanted[]> {
  if (text.length > LONGEST_TEXT_WITH_LINKS) return wantedInPgn(text);
  if (looksLikePgn(withoutMovesLinks(text))) return withLinksNoted(await wantedInPgn(text), text);
  const links = findLinks(text);
  if (meantAsGame && links.length === 0 && !text.includes('://')) return wantedInPgn(text);
  const toGames = links.filter(namesAGame);
  if (toGames.length > MAX_LINKS) {
    throw new Refusal(
      'too-many-games',
      `Send at most ${MAX_LINKS} links at a time, or upload the games as PGN.`,
    );
  }
  // A link to some other page is explained only when there is no game beside it.
  return (await Array.fromAsync(toGames.length > 0 ? toGames : links.slice(0, 1), wantedInLink)).flat();
}

/** A link beside moves is mostly to the same game, so it is not reviewed as well, but it may be to another. */
function withLinksNoted(wanted: Wanted[], text: string): Wanted[] {
  const games = wanted.filter((each) => each.kind === 'pgn');
  const own = findLinks(games.map(({ game }) => game.url).join(' ')).map(sourceKeyOf);
  const beside = findLinks(text.replace(TAG_OR_COMMENT, ' ')).filter(namesAGame);
  const [first] = games;
  if (!first || beside.every((link) => own.includes(sourceKeyOf(link)))) return wanted;
  const note = 'A link beside the moves was not opened. If it is to another game, send it by itself.';
  return wanted.map((each) => (each === first ? { ...first, notes: [...(first.notes ?? []), note] } : each));
}

async function wantedInLink(link: Link): Promise<Wanted[]> {
  if (link.kind === 'moves') return wantedInPgn(link.pgn);
  return [link.kind === 'collection' ? wantedCollection(link) : { kind: 'link', link }];
}

function namesAGame(link: Link): boolean {
  return link.kind !== 'not-a-game';
}

/** In chat, a link to some other page of a chess site is just conversation, and a collection waits to be asked for. */
export function isWorthAnswering(wanted: Wanted): boolean {
  return wanted.kind === 'link' ? namesAGame(wanted.link) : !isCollection(wanted);
}

export function mentionsAGame(text: string): boolean {
  return looksLikePgn(text) || findLinks(text).some(namesAGame);
}
