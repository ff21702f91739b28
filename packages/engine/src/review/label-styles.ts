import type { Label } from './review.ts';

interface LabelStyle {
  name: string;
  /** Different for every label, and never drawn as an emoji. */
  symbol: string;
}

export const LABEL_STYLES: Record<Label, LabelStyle> = {
  brilliant: { name: 'Brilliant', symbol: '!!' },
  great: { name: 'Great', symbol: '!' },
  best: { name: 'Best', symbol: '★' },
  excellent: { name: 'Excellent', symbol: '✓✓' },
  good: { name: 'Good', symbol: '✓' },
  book: { name: 'Book', symbol: '≡' },
  forced: { name: 'Forced', symbol: '□' },
  inaccuracy: { name: 'Inaccuracy', symbol: '?!' },
  mistake: { name: 'Mistake', symbol: '?' },
  miss: { name: 'Miss', symbol: '✗' },
  blunder: { name: 'Blunder', symbol: '??' },
};

export function isError(label: Label): boolean {
  return label === 'inaccuracy' || label === 'mistake' || label === 'miss' || label === 'blunder';
}
