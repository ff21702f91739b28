import type { Problem } from '@blunderdeck/db';
import {
  decodeText,
  type Game,
  looksLikePgn,
  Refusal,
  readPgnInTurns,
  type Site,
} from '@blunderdeck/engine/game';
import { type FetchedGame, findLinks, type Link } from '@blunderdeck/sources';

import type { Coach } from '../coach.ts';

const MAX_LINKS = 10;

export interface AccountName {
  site: Site;
  username: string;
}

/** One thing that a player asked to have reviewed. */
export type Wanted =
  | { kind: 'link'; link: Link; username?: string }
  | { kind: 'pgn'; game: Game }
  | { kind: 'fetched'; fetched: FetchedGame }
  | { kind: 'latest'; accounts: AccountName[] }
  | { kind: 'recent'; account: AccountName; max: number }
  | { kind: 'refused'; problem: Problem };

export function problemOf({ code, message }: Refusal): Problem {
  return { code, message };
}

async function wantedInPgn(text: string): Promise<Wanted[]> {
  return (await readPgnInTurns(text)).map((entry) =>
    'game' in entry
      ? { kind: 'pgn', game: entry.game }
      : { kind: 'refused', problem: problemOf(entry.error) },
  );
}

/**
 * The games in a message: its PGN, whose tags may well hold links, or else its links.
 * Text that was `meantAsGame` and has no link is read as moves, so that its fault is named.
 */
export async function wantedInText(text: string, meantAsGame = false): Promise<Wanted[]> {
  if (looksLikePgn(text)) return wantedInPgn(text);
  const links = findLinks(text);
  if (meantAsGame && links.length === 0 && !text.includes('://')) return wantedInPgn(text);
  if (links.filter(namesAGame).length > MAX_LINKS) {
    throw new Refusal(
      'too-many-games',
      `Send at most ${MAX_LINKS} links at a time, or upload the games as PGN.`,
    );
  }
  return links.map((link) => ({ kind: 'link', link }));
}

function namesAGame(link: Link): boolean {
  return link.kind !== 'not-a-game';
}

/** In chat, a link to some other page of a chess site is just conversation. */
export function isWorthAnswering(wanted: Wanted): boolean {
  return wanted.kind !== 'link' || namesAGame(wanted.link);
}

export async function wantedInFile(coach: Coach, attachmentUrl: string): Promise<Wanted[]> {
  return wantedInPgn(decodeText(await coach.sources.download(attachmentUrl)));
}

export function mentionsAGame(text: string): boolean {
  return looksLikePgn(text) || findLinks(text).some(namesAGame);
}
