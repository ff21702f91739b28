import {
  createSources,
  type FetchedGame,
  findLinks,
  type Sources,
  type SourcesOptions,
} from '@blunderdeck/sources';
import { onTestFinished } from 'vitest';
import { type ChesscomStandIn, startChesscom } from '../stand-ins/chesscom.ts';
import { type LichessStandIn, startLichess } from '../stand-ins/lichess.ts';

export const MATE = '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#';
export const OPENING = '1. d4 d5 2. c4 e6 3. Nc3';
export const START = new Date('2026-06-15T12:00:00Z');

interface Sites {
  lichess: LichessStandIn;
  chesscom: ChesscomStandIn;
  sources: Sources;
  options: SourcesOptions;
  /** Fetches the first link in a message. */
  fetchLink(message: string, usernames?: string[]): Promise<FetchedGame>;
  advance(seconds: number): void;
}

export function daysAgo(days: number): Date {
  return new Date(START.getTime() - days * 86_400_000);
}

export async function startSites(changes: Partial<SourcesOptions> = {}): Promise<Sites> {
  let time = START.getTime();
  const now = (): Date => new Date(time);
  const [lichess, chesscom] = await Promise.all([startLichess({ now }), startChesscom({ now })]);
  onTestFinished(async () => void (await Promise.all([lichess.close(), chesscom.close()])));

  const urls = { ...lichess.urls, ...chesscom.urls };
  const options = { urls, now, contact: () => 'owner@example.org', chesscomCallback: false, ...changes };
  const sources = createSources(options);
  return {
    lichess,
    chesscom,
    sources,
    options,
    fetchLink(message, usernames) {
      const [link] = findLinks(message);
      if (!link) throw new Error(`No link in: ${message}`);
      return sources.fetchGame(link, { usernames, urgency: 'live' });
    },
    advance(seconds) {
      time += seconds * 1000;
    },
  };
}
