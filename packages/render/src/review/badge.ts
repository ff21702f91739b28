import { LABEL_STYLES, type Label, type ReviewedMove } from '@blunderdeck/engine/review';
import { textWidth } from '../drawing/fonts.ts';
import { circle, type Point } from '../drawing/svg.ts';
import { text } from '../drawing/text.ts';
import { THEME } from '../drawing/theme.ts';

export const BADGE_RADIUS = 16;
const OUTLINE = { stroke: THEME.card, 'stroke-width': 2 };
const LABEL_COLORS: Record<Label, string> = {
  brilliant: '#35d8c5',
  great: '#7cb4ff',
  best: '#86d05a',
  excellent: '#a9d683',
  good: '#b9cba8',
  book: '#d5b08a',
  forced: '#b6bcc8',
  inaccuracy: '#f7d046',
  mistake: '#ffa04a',
  miss: '#e99bf0',
  blunder: '#ff6259',
};

/** Grows with the points lost. */
export function dot({ label, loss }: ReviewedMove, centre: Point): string {
  return circle(centre, Math.min(8, 4 + loss / 5), LABEL_COLORS[label], OUTLINE);
}

/** The label's symbol on its colour, so that neither has to be read alone. */
export function badge(label: Label, centre: Point): string {
  const { symbol } = LABEL_STYLES[label];
  const room = symbol.length > 1 ? 23 : 16;
  const size = Math.min(23, room / textWidth(symbol, { size: 1, bold: true }));
  return (
    circle(centre, BADGE_RADIUS, LABEL_COLORS[label], OUTLINE) +
    text(symbol, centre, { size, bold: true, anchor: 'middle', fill: THEME.black })
  );
}
