import type { Color } from '@blunderdeck/engine/game';

export const SIDE_NAMES: Record<Color, string> = { white: 'White', black: 'Black' };

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Joins the sentences that there are. */
export function paragraph(sentences: (string | false | undefined)[]): string {
  return sentences.filter(Boolean).join(' ');
}
