import { cappedCentipawns, mateIn, matingSide, type Thresholds } from '../scoring/index.ts';
import { type Explanation, explainError, materialGain } from '../tactics/index.ts';
import { highlightOf } from './highlights.ts';
import { engineComparison, judgeMove, type MoveLoss, ownLine } from './losses.ts';
import type { Label, ReviewedMove } from './review.ts';

const MISS_MIN_LOSS = 10;
const SHORT_MATE_MOVES = 3;
const EXCELLENT_MAX_LOSS = 2;
const EQUAL_CENTIPAWNS = 5;
/** In pawns: the queen for a minor piece. */
const RUINOUS_MATERIAL = 6;

export type Verdict = Pick<ReviewedMove, 'label' | 'explanation' | 'motif'>;

/** A mate in one is missed by any other move. A mate in two or three, only once no such mate is left. */
function missesShortMate({ before, after, color }: MoveLoss): boolean {
  const [had, has] = [mateIn(before, color) ?? Infinity, mateIn(after, color) ?? Infinity];
  return had <= SHORT_MATE_MOVES && has > (had === 1 ? 1 : SHORT_MATE_MOVES + 1);
}

/** The win-chance curve is flat in a decided game, but hanging the queen there is still no good move. */
function throwsQueenAway(loss: MoveLoss): boolean {
  const { from, to, color, fenBefore } = loss;
  const [best] = from.lines;
  if (
    !best ||
    (from.tablebase && to.tablebase) ||
    matingSide(loss.before) ||
    matingSide(loss.after) === color
  ) {
    return false;
  }
  const { before, after } = engineComparison(loss);
  if (!('cp' in before && 'cp' in after) || (before.cp - after.cp) * (color === 'white' ? 1 : -1) < 100)
    return false;
  const { gain, plies } = materialGain(fenBefore, ownLine(loss).moves);
  return plies <= 3 && Math.min(0, materialGain(fenBefore, best.moves).gain) - gain >= RUINOUS_MATERIAL;
}

function equalsBest(loss: MoveLoss): boolean {
  const { before, after } = engineComparison(loss);
  const { color } = loss;
  if ('cp' in before && 'cp' in after)
    return (before.cp - after.cp) * (color === 'white' ? 1 : -1) <= EQUAL_CENTIPAWNS;
  if (matingSide(before) !== matingSide(after))
    return matingSide(after) === color || cappedCentipawns(before, color) < cappedCentipawns(after, color);
  return (
    'mate' in before && 'mate' in after && (before.mate - after.mate) * (color === 'white' ? 1 : -1) >= 0
  );
}

function explain({ fenBefore, move, from, to, before, after, previous, repeats }: MoveLoss): Explanation {
  return explainError({
    fen: fenBefore,
    played: move.uci,
    best: { score: before, moves: from.lines[0]?.moves ?? [] },
    reply: { score: after, moves: to.lines[0]?.moves ?? [] },
    previous,
    repeats,
  });
}

function band(loss: MoveLoss): Label {
  if (loss.loss >= EXCELLENT_MAX_LOSS) return 'good';
  return equalsBest(loss) ? 'best' : 'excellent';
}

/** `ownLast` is the same player's move before. */
export function verdictOn(loss: MoveLoss, ownLast: MoveLoss | undefined, thresholds: Thresholds): Verdict {
  if (loss.forced) return { label: 'forced' };
  if (loss.book) return { label: 'book' };
  const judgment = judgeMove(loss, thresholds) ?? (throwsQueenAway(loss) ? 'inaccuracy' : undefined);
  const highlight = judgment ? undefined : highlightOf(loss, ownLast);
  if (highlight) return highlight;

  const couldMiss = loss.loss >= MISS_MIN_LOSS || missesShortMate(loss);
  if (!judgment && !couldMiss) return { label: band(loss) };
  const { sentence, motif, missed } = explain(loss);
  const label = couldMiss && missed ? 'miss' : judgment;
  return label ? { label, explanation: sentence, motif } : { label: band(loss) };
}
