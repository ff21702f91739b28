import type { Man } from './board.ts';

export const MOTIF_NAMES = {
  hangingPiece: 'hanging piece',
  fork: 'fork',
  pin: 'pin',
  skewer: 'skewer',
  discoveredAttack: 'discovered attack',
  trappedPiece: 'trapped piece',
  backRankMate: 'back-rank mate',
  mate: 'forced mate',
} as const;

export type Motif = keyof typeof MOTIF_NAMES;

/** The longest mate that a short search finds every time. */
export const SURE_MATE_MOVES = 5;

/** A motif, found at one move of a line. */
export interface Tactic {
  motif: Motif;
  /** The index in the line of the move that springs it. */
  at: number;
  by: Man;
  /** Where they stand at that move. For a pin or a skewer, the man in front and then the one behind. */
  targets: Man[];
}
