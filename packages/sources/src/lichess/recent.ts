import type { FetchedGame, RecentQuery } from '../contracts.ts';
import type { ServiceClient } from '../http/client.ts';
import { jsonLines } from '../http/json.ts';
import { firstReviewable } from '../recent.ts';
import { gameSchema, type LichessGame, readLichessGame, SPEEDS } from './game.ts';

const DAY_MS = 86_400_000;
/** Lichess streams 20 games a second, and a live request may be waiting behind a page. */
const PAGE_SIZE = 50;
const MAX_PAGES = 10;
/** Stands in for games that turn out to be aborted. */
const SPARE_GAMES = 5;
const LONGEST_TURN_DAYS = 14;
const LONGEST_GAME_MS = 365 * DAY_MS;

/**
 * Lichess filters and sorts by when a game began. So correspondence games, which end in any order, get a
 * search of their own that goes further back. Gives `undefined` for an unknown player.
 */
export async function recentLichessGames(
  client: ServiceClient,
  name: string,
  { max, endedAfter, urgency, token }: RecentQuery & { token?: string },
): Promise<FetchedGame[] | undefined> {
  const page = (filter: Record<string, string>, after?: LichessGame): Promise<LichessGame[] | undefined> => {
    const query = new URLSearchParams({ ...filter, clocks: 'true', evals: 'true', accuracy: 'true' });
    if (after) query.set('until', String(after.createdAt));
    const request = { urgency, token, accept: 'application/x-ndjson', parse: jsonLines(gameSchema) };
    return client.get(`/api/games/user/${name}?${query}`, request);
  };
  const collect = async (
    filter: Record<string, string>,
    size: number,
    wantsMore: (games: LichessGame[]) => boolean,
  ): Promise<LichessGame[] | undefined> => {
    const games: LichessGame[] = [];
    for (let count = 0; count < MAX_PAGES; count++) {
      const next = await page({ ...filter, max: String(size) }, games.at(-1));
      if (!next) return undefined;
      games.push(...next);
      if (next.length < size || !wantsMore(games)) break;
    }
    return games;
  };

  const since = endedAfter?.getTime() ?? 0;
  const wanted = max + SPARE_GAMES;
  const latest = await collect(
    { perfType: SPEEDS.join(','), ...(since > DAY_MS && { since: String(since - DAY_MS) }) },
    Math.min(wanted, PAGE_SIZE),
    (games) => games.length < wanted,
  );
  if (!latest) return undefined;

  const hasSeenAll = !endedAfter && latest.length < wanted;
  const horizon = (since || (latest.at(-1)?.createdAt ?? 0)) - LONGEST_GAME_MS;
  const isWithinHorizon = (games: LichessGame[]): boolean => (games.at(-1)?.createdAt ?? 0) > horizon;
  const slow = hasSeenAll ? [] : await collect({ perfType: 'correspondence' }, PAGE_SIZE, isWithinHorizon);

  const byId = new Map([...latest, ...(slow ?? [])].map((game) => [game.id, game]));
  // The game whose last move is the cut-off itself is the one that the caller saw last.
  const ended = [...byId.values()].filter((game) => latestEnd(game) > since && game.lastMoveAt !== since);
  return firstReviewable(
    ended.sort((a, b) => b.lastMoveAt - a.lastMoveAt),
    max,
    readLichessGame,
  );
}

/** Lichess dates only the last move, and a resignation or a time-out can come a whole turn later. */
function latestEnd({ speed, status, lastMoveAt, daysPerTurn }: LichessGame): number {
  if (speed !== 'correspondence' || status === 'mate' || status === 'stalemate') return lastMoveAt;
  return lastMoveAt + (daysPerTurn ?? LONGEST_TURN_DAYS) * DAY_MS;
}
