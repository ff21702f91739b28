import type { Assessment } from './findings.ts';

export interface PlannedSearch {
  /** The position after this many plies. */
  index: number;
  nodes: number;
  lines?: number;
  /** Leaves out the move played. */
  otherMovesOnly?: boolean;
}

/** Chooses searches from what is known by now, and from the nodes that its session has used. */
export type Pass = (positions: readonly Assessment[], used: number) => PlannedSearch[];

/** Work for one engine and one hash. It never depends on the number of cores, so results repeat. */
export interface Session {
  passes: Pass[];
  /** Expected. */
  nodes: number;
}

export interface Stretch {
  from: number;
  /** Not included. */
  to: number;
}

const LEAST_SESSIONS = 6;
const MOST_SESSION_SEARCHES = 12;
/** Bounds the work that is lost when a session gives way to a more urgent one. */
const MOST_SESSION_NODES = 4_000_000;
/** Positions further apart than this have little use for each other's hash. */
const MOST_GAP = 3;

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function totalNodes(items: readonly { nodes: number }[]): number {
  return sum(items.map(({ nodes }) => nodes));
}

/** Groups neighbouring searches. The largest groups go first, so that the small ones fill the gaps. */
export function inSessions(searches: readonly PlannedSearch[]): Session[] {
  const limit = Math.min(MOST_SESSION_NODES, totalNodes(searches) / LEAST_SESSIONS);
  const groups: PlannedSearch[][] = [];
  for (const search of searches.toSorted((a, b) => a.index - b.index)) {
    const group = groups.at(-1) ?? [];
    const gap = search.index - (group.at(-1)?.index ?? Number.NEGATIVE_INFINITY);
    const fits = group.length < MOST_SESSION_SEARCHES && totalNodes(group) + search.nodes / 2 <= limit;
    if (gap <= MOST_GAP && fits) group.push(search);
    else groups.push([search]);
  }
  return groups
    .map((group) => ({ passes: [() => group], nodes: totalNodes(group) }))
    .sort((a, b) => b.nodes - a.nodes);
}

/** Cuts a game into at most `count` stretches of about equal weight. */
export function evenStretches(weights: readonly number[], count: number): Stretch[] {
  const share = sum(weights) / count;
  const stretches: Stretch[] = [];
  let [before, currentPart] = [0, -1];
  for (const [index, weight] of weights.entries()) {
    const part = Math.min(count - 1, Math.floor((before + weight / 2) / share));
    if (part > currentPart && weight > 0) {
      stretches.push({ from: index, to: index });
      currentPart = part;
    }
    const stretch = stretches.at(-1);
    if (stretch) stretch.to = index + 1;
    before += weight;
  }
  return stretches;
}
