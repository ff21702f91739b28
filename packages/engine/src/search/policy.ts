import type { Effort } from './analysis.ts';
import { apparentLosses, care, doubts } from './doubt.ts';
import type { Assessment } from './findings.ts';
import {
  evenStretches,
  inSessions,
  type Pass,
  type PlannedSearch,
  type Session,
  type Stretch,
  sum,
  totalNodes,
} from './sessions.ts';

/** Given what is known so far, says what to search next. */
type Plan = (positions: readonly Assessment[], theoryPlies: number) => Session[];

/** Where the engine's time goes. docs/performance.md says what these figures achieve. */
export interface Policy {
  /** In order, each with its rough share of the time. The first does not look at theory. */
  rounds: { plan: Plan; share: number }[];
  /** For the best alternative to a move that could be Great or Brilliant. */
  alternativeNodes: number;
}

interface Budget {
  /** Every position's first look. */
  scan: number;
  /** Nodes for each unit of doubt. */
  perDoubt: number;
  /** The most that doubt may take for each ply, over the whole game. */
  ceilingPerPly: number;
  /** The least that is searched on either side of an error, before anyone is accused of it. */
  accusation: number;
}

/** Plies past this count half towards the ceiling: long games end in slow manoeuvring. */
const USUAL_PLIES = 80;
/** Longer stretches make more of the hash; more of them can use more cores. */
const STRETCHES_PER_USUAL_GAME = 4;
/** The share of its nodes that a position has had by the end of each pass. */
const PASS_SHARES = [0.12, 0.4, 0.7, 1];
/** Doubt grows by about 40% as it is searched. A stretch may go a little further; more would leave cores waiting. */
const ROOM = 1.7;
/** Confirming one error can uncover another, a move earlier. */
const CONFIRMATIONS = 3;
const SMALLEST_SEARCH = 1000;
/** A search that adds less than this share of a position's nodes only retraces the hash. */
const WORTHWHILE_GROWTH = 0.6;

function isSearchable({ foregone, fixed, lines }: Assessment): boolean {
  const finished = fixed && lines.length === 0;
  return !foregone && !finished;
}

/** The searches that bring each position up to the nodes that it deserves. */
function topUp(
  positions: readonly Assessment[],
  deserved: readonly number[],
  within?: Stretch,
): PlannedSearch[] {
  const { from = 0, to = positions.length } = within ?? {};
  return positions.slice(from, to).flatMap((position, offset) => {
    const index = from + offset;
    const nodes = Math.round((deserved[index] ?? 0) - position.searched);
    const worthwhile = nodes >= Math.max(SMALLEST_SEARCH, WORTHWHILE_GROWTH * position.searched);
    return worthwhile && isSearchable(position) ? [{ index, nodes, otherMovesOnly: position.refuted }] : [];
  });
}

function times(values: readonly number[], factor: number): number[] {
  return values.map((value) => value * factor);
}

/** Gives `perDoubt` nodes for each unit of the doubt that is left, or fewer if the session would pass `target`. */
function byDoubt(stretch: Stretch, perDoubt: number, target: number, theoryPlies: number): Pass {
  return (positions, used) => {
    const weights = doubts(positions, theoryPlies);
    const plan = (scale: number): PlannedSearch[] => topUp(positions, times(weights, scale), stretch);
    let [low, high] = [0, perDoubt];
    while (high - low > 10) {
      const middle = (low + high) / 2;
      if (totalNodes(plan(middle)) > target - used) high = middle;
      else low = middle;
    }
    return plan(low);
  };
}

/** Each stretch may use the same nodes, so that cores finish about together, and keeps its hash through all its passes. */
function inStretches({ perDoubt, ceilingPerPly, accusation }: Budget): Plan {
  return (positions, theoryPlies) => {
    const weights = doubts(positions, theoryPlies);
    const plies = Math.min(positions.length, (positions.length + USUAL_PLIES) / 2);
    const total = Math.min(ROOM * perDoubt * sum(weights), ceilingPerPly * plies);
    const stretches = evenStretches(
      weights,
      STRETCHES_PER_USUAL_GAME * Math.ceil(plies / (1.5 * USUAL_PLIES)),
    );
    const nodes = total / stretches.length;
    return stretches.map((stretch) => ({
      nodes,
      passes: [
        ...PASS_SHARES.map((share) => byDoubt(stretch, share * perDoubt, share * nodes, theoryPlies)),
        ...Array<Pass>(CONFIRMATIONS).fill((known) => topUp(known, times(care(known), accusation), stretch)),
      ],
    }));
  };
}

function uniformly(
  nodes: number,
  lines: number,
  wanted?: (losses: number[], index: number) => boolean,
): Plan {
  return (positions) => {
    const losses = apparentLosses(positions);
    return inSessions(
      positions.flatMap((position, index) =>
        isSearchable(position) && (wanted?.(losses, index) ?? true) ? [{ index, nodes, lines }] : [],
      ),
    );
  };
}

function adaptive(budget: Budget): Policy {
  const confirm: Plan = (known) => inSessions(topUp(known, times(care(known), budget.accusation)));
  return {
    rounds: [
      { plan: uniformly(budget.scan, 1), share: 0.1 },
      { plan: inStretches(budget), share: 0.85 },
      // For errors where two stretches meet, and those that a site's own scores show.
      ...Array.from({ length: CONFIRMATIONS }, () => ({ plan: confirm, share: 0.01 })),
    ],
    alternativeNodes: budget.accusation,
  };
}

function besideLargeLoss(losses: number[], index: number): boolean {
  return Math.max(losses[index - 1] ?? 0, losses[index] ?? 0) > 8;
}

export const POLICIES: Record<Effort, Policy> = {
  quick: adaptive({ scan: 1200, perDoubt: 2200, ceilingPerPly: 7500, accusation: 4000 }),
  standard: adaptive({ scan: 1200, perDoubt: 7800, ceilingPerPly: 29_000, accusation: 12_000 }),
  deep: {
    rounds: [
      { plan: uniformly(1_000_000, 2), share: 0.55 },
      { plan: uniformly(3_000_000, 3, besideLargeLoss), share: 0.43 },
    ],
    alternativeNodes: 1_000_000,
  },
};
