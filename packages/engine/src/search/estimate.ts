import type { Color } from '@blunderdeck/chess';
import { cappedCentipawns, countedFromBefore, mateIn, pointsLost, type Score } from '@blunderdeck/chess';

/** A score, and the nodes that stand behind it. */
export interface Estimate {
  score: Score;
  weight: number;
}

/** A score from later in the game counts for less than its nodes, since the hash has passed much of it on already. */
const HINDSIGHT = 0.7;
/** Beyond this, an engine's centipawns stand for a proved result, and an average of them means nothing. */
const PROOF_CENTIPAWNS = 2000;
/** The difference that overturns a search when the later search is of a like size, and whatever its size. */
const OVERTURNING_POINTS = { likeSize: 4, anySize: 10 };
const LIKE_SIZE = 1 / 3;

export function blend(older: Estimate, newer: Estimate): Estimate {
  const [a, b] = [older.score, newer.score];
  if (!('cp' in a && 'cp' in b) || Math.max(Math.abs(a.cp), Math.abs(b.cp)) > PROOF_CENTIPAWNS) return newer;
  const share = newer.weight / (older.weight + newer.weight);
  return {
    score: { cp: Math.round(a.cp + share * (b.cp - a.cp)) || 0 },
    weight: older.weight + share * (newer.weight - older.weight),
  };
}

/** A position's estimate, as seen from before the move that reached it. */
export function onePlyEarlier({ score, weight }: Estimate, mover: Color): Estimate {
  return { score: countedFromBefore(score, mover), weight };
}

/** A position is worth at least what the move played led to, and exactly that when the move was the best. */
export function backedUp(own: Estimate, reached: Estimate, mover: Color): Estimate {
  // A mate is a proof, which a later search that overlooks it does not undo.
  if ('mate' in own.score) return own;
  const matedOnlyThisWay = 'mate' in reached.score && mateIn(reached.score, mover) === undefined;
  const score = matedOnlyThisWay ? { cp: cappedCentipawns(reached.score) } : reached.score;
  return blend(own, { score, weight: reached.weight * HINDSIGHT });
}

/** The later search differs by more than noise, so the earlier one overlooked something. */
function overturns(points: number, own: Estimate, reached: Estimate): boolean {
  if ('mate' in own.score) return false;
  return points >= OVERTURNING_POINTS[reached.weight >= own.weight * LIKE_SIZE ? 'likeSize' : 'anySize'];
}

export function provedWorse(own: Estimate, reached: Estimate, mover: Color): boolean {
  return overturns(pointsLost(own.score, reached.score, mover), own, reached);
}

export function provedBetter(own: Estimate, reached: Estimate, mover: Color): boolean {
  const mates = mateIn(reached.score, mover) !== undefined && mateIn(own.score, mover) === undefined;
  return mates || overturns(pointsLost(reached.score, own.score, mover), own, reached);
}
