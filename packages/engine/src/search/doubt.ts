import { cappedCentipawns, matingSide, pointsLost, sideToMove, winChance } from '@blunderdeck/chess';
import { judge } from '../scoring/index.ts';
import { countOnBoard } from './board.ts';
import type { Assessment } from './findings.ts';
import { mean, sum } from './sessions.ts';

/** `pnpm run fit:doubt` prints these. */
const DOUBT_WEIGHTS = {
  searched: 0.214,
  stakes: 0.5327,
  level: -0.4064,
  lossInto: 0.1858,
  lossFrom: 0.292,
  lossAround: 0.1392,
  wobbleAround: 0.5405,
  contradiction: 0.3671,
  pawnsGone: 0.9981,
};
export type Signs = Record<keyof typeof DOUBT_WEIGHTS, number>;

const USUAL_NODES = 10_000;
const LEVEL_CENTIPAWNS = 80;
const MOST_DOUBT = 30;
/** A mate is a proof, and more search can only shorten it. */
const MATE_SHARE = 0.3;
/** A known opening move that seems to lose this many points gets searched like any other. */
const SUSPECT_THEORY_POINTS = 7;
/** A score this good may well be a mate that the search has not reached. */
const NEARLY_MATE_CENTIPAWNS = 400;
const FLICKERING_MATE_CARE = 4;

/** What the move from each position seems to lose. */
export function apparentLosses(positions: readonly Assessment[]): number[] {
  return positions.map(({ score, fen, playedBest }, index) => {
    const next = positions[index + 1];
    return next && !playedBest ? pointsLost(score, next.score, sideToMove(fen)) : 0;
  });
}

/** What foretells that a deeper search will move a loss. Each is near 0 in a calm middlegame with a small edge. */
export function signsOfDoubt(positions: readonly Assessment[]): Signs[] {
  const losses = apparentLosses(positions);
  const wobbles = positions.map(({ wobble }) => wobble);
  const contradictions = positions.map(({ contradiction }) => Math.log1p(contradiction));
  return positions.map(({ score, fen, nodes }, index) => {
    const around = (values: number[], reach: number): number =>
      mean(values.slice(Math.max(0, index - reach), index + reach + 1));
    const chance = winChance(score) / 100;
    return {
      searched: Math.log(Math.max(nodes, 1000) / USUAL_NODES),
      stakes: Math.log(4 * chance * (1 - chance)),
      level: Math.exp(-Math.abs(cappedCentipawns(score)) / LEVEL_CENTIPAWNS),
      lossInto: Math.log1p(losses[index - (positions[index - 1]?.foregone ? 2 : 1)] ?? 0),
      lossFrom: Math.log1p(losses[index] ?? 0),
      lossAround: Math.log1p(around(losses, 3)),
      wobbleAround: Math.log1p(around(wobbles, 3)),
      contradiction: around(contradictions, 1),
      pawnsGone: 1 - countOnBoard(fen, /p/gi) / 16,
    };
  });
}

export function doubtOf(signs: Signs, weights: Signs = DOUBT_WEIGHTS): number {
  return Math.exp(sum(Object.entries(weights).map(([name, weight]) => weight * signs[name as keyof Signs])));
}

/** The nodes that each position deserves, in proportion. Theory deserves none, until it seems to go wrong. */
export function doubts(positions: readonly Assessment[], theoryPlies: number): number[] {
  const first = apparentLosses(positions).findIndex(
    (loss, index) => index >= theoryPlies || loss >= SUSPECT_THEORY_POINTS,
  );
  return signsOfDoubt(positions).map((signs, index) => {
    const { score, fixed, foregone } = positions[index] as Assessment;
    if (index < first || fixed || foregone) return 0;
    return Math.min(MOST_DOUBT, doubtOf(signs)) * ('mate' in score ? MATE_SHARE : 1);
  });
}

function careForMove(from: Assessment | undefined, to: Assessment | undefined): number {
  if (!from || !to || !judge(from.score, to.score, sideToMove(from.fen))) return 0;
  const mating = matingSide(from.score) ?? matingSide(to.score);
  const lead = mating
    ? Math.min(cappedCentipawns(from.score, mating), cappedCentipawns(to.score, mating))
    : 0;
  return lead >= NEARLY_MATE_CENTIPAWNS ? FLICKERING_MATE_CARE : 1;
}

/** For each position: 1 beside an error or a refuted choice, more where a mate seems to come or go between two plies, else 0. */
export function care(positions: readonly Assessment[]): number[] {
  return positions.map((position, index) => {
    const [previous, next] = [positions[index - 1], positions[index + 1]];
    // A foregone position is not searched, so the error that led to it is settled here.
    const into = previous?.foregone
      ? careForMove(positions[index - 2], previous)
      : careForMove(previous, position);
    const most = Math.max(into, careForMove(position, next), Number(position.refuted));
    return position.fixed || 'mate' in position.score ? Math.min(1, most) : most;
  });
}
