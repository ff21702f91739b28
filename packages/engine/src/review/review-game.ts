import { type Game, playLine } from '../game/index.ts';
import { openingOf } from '../openings/index.ts';
import { centipawnsLost, winChance } from '../scoring/index.ts';
import type { Analysis } from '../search/analysis.ts';
import { isError } from './label-styles.ts';
import { judgeMove, type MoveLoss, moveLosses } from './losses.ts';
import { phasesOf } from './phases.ts';
import type { Label, Phase, Review, ReviewedMove, ScaleName } from './review.ts';
import { defaultScale, SCALES } from './scales.ts';
import { reviewSide } from './sides.ts';

function labelOf(loss: MoveLoss, scale: ScaleName): Label {
  if (loss.forced) return 'forced';
  if (loss.book) return 'book';
  return (
    judgeMove(loss, SCALES[scale].thresholds) ??
    (loss.loss === 0 ? 'best' : loss.loss < 2 ? 'excellent' : 'good')
  );
}

function reviewMove(loss: MoveLoss, phase: Phase, scale: ScaleName): ReviewedMove {
  const { ply, color, fenBefore, move, from, to } = loss;
  const label = labelOf(loss, scale);
  const line = playLine(fenBefore, from.lines[0]?.moves.slice(0, isError(label) ? 8 : 1) ?? []);
  const best = line[0] ?? move;
  return {
    ply,
    color,
    fenBefore,
    san: move.san,
    uci: move.uci,
    score: to.score,
    winChance: winChance(to.score),
    loss: loss.loss,
    centipawnLoss: centipawnsLost(loss.before, loss.after, color),
    label,
    phase,
    clockSeconds: move.clockSeconds,
    best: { san: best.san, uci: best.uci },
    betterLine: isError(label) ? line.map(({ san }) => san) : undefined,
  };
}

export function reviewGame(game: Game, analysis: Analysis, scale: ScaleName = defaultScale(game)): Review {
  const losses = moveLosses(game, analysis);
  const phases = phasesOf(game);
  const moves = losses.map((loss, index) => reviewMove(loss, phases[index] ?? 'opening', scale));
  const errors = moves.filter((move) => isError(move.label)).sort((a, b) => b.loss - a.loss);
  return {
    game,
    scale,
    opening: openingOf(game),
    white: reviewSide('white', { game, scale, moves }, losses),
    black: reviewSide('black', { game, scale, moves }, losses),
    startWinChance: winChance(analysis.positions[0]?.score ?? { cp: 0 }),
    moves,
    errors,
    turningPoint: errors[0],
  };
}
