import { type Box, circle, line, rect } from '../drawing/svg.ts';
import { text } from '../drawing/text.ts';
import { THEME } from '../drawing/theme.ts';

/** The line is the mean of this many games, since one game says little. */
const WINDOW = 10;

interface Trend {
  title: string;
  values: number[];
  unit: string;
  color: string;
  /** No value can be higher. */
  ceiling?: number;
}

export function recentMean(values: number[]): { mean: number; games: number } {
  const recent = values.slice(-WINDOW);
  return { mean: recent.reduce((sum, value) => sum + value, 0) / recent.length, games: recent.length };
}

/** A dot for each game, evenly spaced, under a running mean. Needs at least one value. */
export function trendChart({ title, values, unit, color, ceiling = Infinity }: Trend, box: Box): string {
  const plot = { x: box.x + 84, y: box.y + 62, width: box.width - 108, height: box.height - 84 };
  const top = Math.min(ceiling, Math.floor(Math.max(...values) / 10) * 10 + 10);
  const bottom = Math.min(top - 10, Math.floor(Math.min(...values) / 10) * 10);
  const yOf = (value: number): number => plot.y + (plot.height * (top - value)) / (top - bottom);
  const xOf = (index: number): number => plot.x + (plot.width * (index + 0.5)) / values.length;
  const means = values.map((_, index) => ({
    x: xOf(index),
    y: yOf(recentMean(values.slice(0, index + 1)).mean),
  }));
  const recent = recentMean(values);
  const figure = `${recent.games === 1 ? 'One game' : `Last ${recent.games}`}: ${Math.round(recent.mean)}${unit}`;

  return [
    rect(box, THEME.panel, { rx: 14 }),
    text(title, { x: box.x + 20, y: box.y + 30 }, { size: 24, bold: true, maxWidth: box.width - 290 }),
    text(
      figure,
      { x: box.x + box.width - 20, y: box.y + 30 },
      { size: 24, bold: true, anchor: 'end', fill: color },
    ),
    ...[top, (top + bottom) / 2, bottom].flatMap((value) => [
      rect({ x: plot.x, y: Math.round(yOf(value)) - 1, width: plot.width, height: 2 }, THEME.rule),
      text(`${value}`, { x: plot.x - 12, y: yOf(value) }, { size: 22, anchor: 'end', fill: THEME.muted }),
    ]),
    ...values.map((value, index) =>
      circle({ x: xOf(index), y: yOf(value) }, values.length > 40 ? 3 : 6, color, { 'fill-opacity': 0.55 }),
    ),
    line(means, color, 5, { 'stroke-linecap': 'round' }),
  ].join('');
}
