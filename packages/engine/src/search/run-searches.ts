import type { Game } from '../game/index.ts';
import type { Engines, Searcher, SearchResult, SessionOptions } from '../uci/searcher.ts';
import { type PlannedSearch, totalNodes } from './policy.ts';

export interface Search extends PlannedSearch {
  searchMoves?: string[];
}

interface RunOptions extends SessionOptions {
  /** Called as each session ends, with the share of the nodes that are done. */
  onProgress(fraction: number): void;
}

/** A round is cut into at least this many sessions, whatever the number of cores, so that results repeat. */
const LEAST_SESSIONS = 6;
const MOST_SESSION_SEARCHES = 12;
/** Bounds the work that is lost when a session gives way to a more urgent one. */
const MOST_SESSION_NODES = 4_000_000;
/** Positions further apart than this have little use for each other's hash. */
const MOST_GAP = 3;

/** Lines from searches of this size are shown and explained, so they must be long enough to make their point. */
const EXPLAINED_NODES = 4000;
const EXPLAINED_PLIES = 6;
const CONTINUATION_NODES = 600;

/** Runs of neighbouring positions, each from last to first. The largest go first, so the small fill the gaps. */
function cutIntoSessions(searches: readonly Search[]): Search[][] {
  const limit = Math.min(MOST_SESSION_NODES, totalNodes(searches) / LEAST_SESSIONS);
  const sessions: Search[][] = [];
  for (const search of searches.toSorted((a, b) => b.index - a.index)) {
    const session = sessions.at(-1) ?? [];
    const gap = (session.at(-1)?.index ?? Number.POSITIVE_INFINITY) - search.index;
    const fits = session.length < MOST_SESSION_SEARCHES && totalNodes(session) + search.nodes / 2 <= limit;
    if (gap <= MOST_GAP && fits) session.push(search);
    else sessions.push([search]);
  }
  return sessions.sort((a, b) => totalNodes(b) - totalNodes(a));
}

/**
 * A search that ends while overturning its own result is nearer the truth at its bound than at its last score.
 * The line of a bound is a move or two long, so it is continued from the hash, which is nearly free.
 */
async function searchPosition(engine: Searcher, game: Game, search: Search): Promise<SearchResult> {
  const { index, nodes, lines, searchMoves } = search;
  const { startFen } = game;
  const history = game.moves.slice(0, index).map(({ uci }) => uci);
  const result = await engine.search({ startFen, moves: history, nodes, lines, searchMoves });
  const line = result.unfinished ?? result.lines[0];
  if (!line || result.lines.length > 1) return result;
  if (nodes < EXPLAINED_NODES || line.moves.length >= EXPLAINED_PLIES) return { ...result, lines: [line] };

  const rest = await engine.search({
    startFen,
    moves: [...history, ...line.moves],
    nodes: CONTINUATION_NODES,
  });
  const moves = [...line.moves, ...(rest.lines[0]?.moves ?? [])];
  return { ...result, lines: [{ score: line.score, moves }], nodes: result.nodes + rest.nodes };
}

export async function runSearches(
  game: Game,
  engines: Engines,
  searches: readonly Search[],
  { onProgress, ...options }: RunOptions,
): Promise<[Search, SearchResult][]> {
  let done = 0;
  const sessions = cutIntoSessions(searches).map(async (session) => {
    const results = await engines.session(async (engine) => {
      const found: [Search, SearchResult][] = [];
      for (const search of session) found.push([search, await searchPosition(engine, game, search)]);
      return found;
    }, options);
    done += totalNodes(session);
    onProgress(done / totalNodes(searches));
    return results;
  });
  return (await Promise.all(sessions)).flat();
}
