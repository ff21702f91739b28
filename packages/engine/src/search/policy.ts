import { sideToMove } from '../game/index.ts';
import { cappedCentipawns, judge, matingSide, pointsLost, winChance } from '../scoring/index.ts';
import type { Effort } from './analysis.ts';
import { countOnBoard } from './board.ts';
import type { Assessment } from './findings.ts';

/** Where the engine's time goes. docs/performance.md says how these figures were chosen and what they achieve. */

export interface PlannedSearch {
  /** The position after this many plies. */
  index: number;
  nodes: number;
  lines?: number;
}

/** Given what is known so far and how many plies are theory, says what to search next. */
export type Round = (positions: readonly Assessment[], theoryPlies: number) => PlannedSearch[];

export interface Policy {
  /** With each round's rough share of the time. */
  rounds: { plan: Round; share: number }[];
  /** For the best alternative to a move that could be Great or Brilliant. */
  alternativeNodes: number;
}

interface Budget {
  /** Every position's first look. */
  scan: number;
  /** Nodes for each unit of doubt. */
  perDoubt: number;
  /** The least that is searched on either side of an error, before anyone is accused of it. */
  accusation: number;
  /** No game takes more than this for each ply, on average. */
  ceilingPerPly: number;
}

const MOST_DOUBT = 40;
/** A search starts from nothing, so a second one must be this much larger to be worth its cost. */
const WORTHWHILE_GROWTH = 2.5;
/** A known opening move that seems to lose this many points gets searched like any other. */
const SUSPECT_THEORY_POINTS = 7;
/** Plies past this count half towards the ceiling: long games end in slow manoeuvring. */
const USUAL_PLIES = 80;
/** A score this good may well be a mate that the search has not reached. */
const NEARLY_MATE_CENTIPAWNS = 400;

/** What the move from each position seems to lose. */
function apparentLosses(positions: readonly Assessment[]): number[] {
  return positions.map(({ score, fen, playedBest }, index) => {
    const next = positions[index + 1];
    return next && !playedBest ? pointsLost(score, next.score, sideToMove(fen)) : 0;
  });
}

/**
 * How far a deeper search is likely to move a loss; about 1 for a calm, level middlegame. Scores move most
 * around errors, where the search itself wavered, and with few pieces left. It matters least in a decided game.
 */
function doubt(positions: readonly Assessment[], losses: readonly number[], index: number): number {
  const [previous, position] = [positions[index - 1], positions[index]];
  if (!position || position.fixed) return 0;
  const chance = winChance(position.score, 'white', 0.003) / 100;
  const stakes = 4 * chance * (1 - chance) * ('mate' in position.score ? 0.3 : 1);
  const lossInto = Math.min(15, losses[index - (previous?.foregone ? 2 : 1)] ?? 0);
  const lossFrom = Math.min(15, losses[index] ?? 0);
  const lossAround = losses.slice(Math.max(0, index - 3), index + 3).reduce((sum, loss) => sum + loss) / 6;
  const errors = (1 + 0.15 * lossInto) * (1 + 0.4 * lossFrom) * (1 + 0.4 * lossAround);
  const unrest = 1 + position.wobble + 0.15 * position.contradiction + 0.3 * (previous?.contradiction ?? 0);
  const endgame = 2.2 - Math.min(1.2, 0.085 * countOnBoard(position.fen, /[nbrq]/gi));
  return Math.min(
    MOST_DOUBT,
    stakes * Math.sqrt(errors * unrest) * endgame * (position.playedBest ? 0.7 : 1),
  );
}

/** Turns the nodes that each position deserves into searches. A foregone position passes its claim on. */
function searchesFor(
  positions: readonly Assessment[],
  deserved: (index: number) => number,
  growth: number,
): PlannedSearch[] {
  let claim = 0;
  return positions.flatMap(({ foregone, fixed, lines, budget }, index) => {
    const nodes = Math.round(Math.max(claim, deserved(index)));
    claim = foregone ? nodes : 0;
    const finished = fixed && lines.length === 0;
    return foregone || finished || nodes <= budget * growth ? [] : [{ index, nodes }];
  });
}

function everyPosition(nodes: number, lines?: number): Round {
  return (positions) => searchesFor(positions, () => nodes, 1).map((search) => ({ ...search, lines }));
}

function byDoubt({ perDoubt, ceilingPerPly }: Budget, share: number): Round {
  return (positions, theoryPlies) => {
    const losses = apparentLosses(positions);
    const first = losses.findIndex((loss, index) => index >= theoryPlies || loss >= SUSPECT_THEORY_POINTS);
    const doubts = positions.map((_, index) => (index < first ? 0 : doubt(positions, losses, index)));
    const plies = Math.min(positions.length, (positions.length + USUAL_PLIES) / 2);
    const allowance = share * ceilingPerPly * plies - totalNodes(positions);
    for (let scale = share * perDoubt; ; scale *= 0.9) {
      const searches = searchesFor(positions, (index) => scale * (doubts[index] ?? 0), WORTHWHILE_GROWTH);
      if (totalNodes(searches) <= Math.max(0, allowance)) return searches;
    }
  };
}

/** How many times the usual care a move needs before its verdict stands; 0 if it is no error. */
function careFor(from: Assessment | undefined, to: Assessment | undefined): number {
  if (!from || !to || !judge(from.score, to.score, sideToMove(from.fen))) return 0;
  const mating = matingSide(from.score) ?? matingSide(to.score);
  const margin = mating && Math.min(cappedCentipawns(from.score, mating), cappedCentipawns(to.score, mating));
  return margin && margin >= NEARLY_MATE_CENTIPAWNS ? 4 : 1;
}

/** Searches again on both sides of each error, and harder where a mate seems to come or go between two plies. */
function beforeAccusing({ accusation }: Budget): Round {
  return (positions) =>
    searchesFor(
      positions,
      (index) => {
        const [previous, position, next] = [positions[index - 1], positions[index], positions[index + 1]];
        const care = Math.max(careFor(previous, position), careFor(position, next));
        const proved = position?.fixed || (position && 'mate' in position.score);
        return accusation * (proved ? Math.min(1, care) : care);
      },
      1.5,
    );
}

function aroundLosses(points: number, nodes: number, lines: number): Round {
  return (positions) => {
    const losses = apparentLosses(positions);
    const deserved = (index: number): number =>
      Math.max(losses[index] ?? 0, losses[index - 1] ?? 0) > points ? nodes : 0;
    return searchesFor(positions, deserved, 1).map((search) => ({ ...search, lines }));
  };
}

function adaptive(budget: Budget): Policy {
  return {
    rounds: [
      { plan: everyPosition(budget.scan), share: 0.15 },
      { plan: byDoubt(budget, 0.85), share: 0.65 },
      { plan: byDoubt(budget, 1), share: 0.15 },
      { plan: beforeAccusing(budget), share: 0.03 },
    ],
    alternativeNodes: budget.accusation,
  };
}

export function totalNodes(items: readonly { nodes: number }[]): number {
  return items.reduce((sum, { nodes }) => sum + nodes, 0);
}

export const POLICIES: Record<Effort, Policy> = {
  quick: adaptive({ scan: 2000, perDoubt: 1300, accusation: 4000, ceilingPerPly: 11_000 }),
  standard: adaptive({ scan: 3000, perDoubt: 4800, accusation: 10_000, ceilingPerPly: 38_000 }),
  deep: {
    rounds: [
      { plan: everyPosition(1_000_000, 2), share: 0.6 },
      { plan: aroundLosses(8, 3_000_000, 3), share: 0.38 },
    ],
    alternativeNodes: 1_000_000,
  },
};
