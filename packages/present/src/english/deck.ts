import { numberedLine } from '@blunderdeck/chess';
import type { CardEntry, CardPage, Shelf } from '../views/deck.ts';
import type { Voice } from '../voice.ts';
import { counted } from './common.ts';
import { MOTIF_NAMES } from './topics.ts';

export const SHELF_NAMES: Record<Shelf, string> = {
  active: 'In your deck',
  new: 'Not yet seen',
  learning: 'Being learned',
  mastered: 'Mastered',
  oversight: 'Solved at first sight',
  inactive: 'Dropped and set aside',
};

export function shelfTitle({ shelf, motif, total }: CardPage): string {
  return `${SHELF_NAMES[shelf]}${motif ? `, ${MOTIF_NAMES[motif]}` : ''}: ${total}`;
}

export function cardTitle({ fen, played, opponent }: CardEntry, { name }: Pick<Voice, 'name'>): string {
  return `${numberedLine(fen, [played])} ${opponent === undefined ? "in someone else's game" : `vs ${name(opponent)}`}`;
}

export function shelvedWords(count: number, kept: boolean): string {
  return `${kept ? 'Restored' : 'Dropped'} ${counted(count, 'card')}.`;
}

/** Only for a player with no cards at all. */
export function emptyDeckWords({ counts }: CardPage, { toMakeCards }: Voice): string | undefined {
  const isEmpty = Object.values(counts).every((count) => count === 0);
  return isEmpty ? `Cards are made from your errors: ${toMakeCards}` : undefined;
}
