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
