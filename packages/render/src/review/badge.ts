import { LABEL_STYLES, type Label } from '@blunderdeck/engine/review';
import { circle, type Point } from '../drawing/svg.ts';
import { text } from '../drawing/text.ts';
import { THEME } from '../drawing/theme.ts';

export const BADGE_RADIUS = 16;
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

/** The label's symbol on its colour, so that neither has to be read alone. */
export function badge(label: Label, centre: Point): string {
  const { symbol } = LABEL_STYLES[label];
  const size = symbol.length > 1 ? 19 : 23;
  return (
    circle(centre, BADGE_RADIUS, LABEL_COLORS[label], { stroke: THEME.card, 'stroke-width': 2 }) +
    text(symbol, centre, { size, bold: true, anchor: 'middle', fill: THEME.black, maxWidth: 26 })
  );
}
