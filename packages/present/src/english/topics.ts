import type { Habit, Motif } from '@blunderdeck/engine/terms';

export const MOTIF_NAMES: Record<Motif, string> = {
  hangingPiece: 'hanging piece',
  fork: 'fork',
  pin: 'pin',
  skewer: 'skewer',
  discoveredAttack: 'discovered attack',
  trappedPiece: 'trapped piece',
  backRankMate: 'back-rank mate',
  mate: 'forced mate',
  ignoredThreat: 'ignored threat',
  defender: 'removing the defender',
  inBetweenMove: 'in-between move',
  counting: 'counting an exchange',
  combination: 'winning material',
  threat: 'making a threat',
  kingSafety: 'king safety',
  trade: 'trading pieces',
  passedPawn: 'passed pawn',
  endgame: 'endgame technique',
  opening: 'opening play',
  activity: 'piece activity',
  draw: 'forced draw',
};

export const HABIT_WORDS: Record<Habit, { name: string; advice: string }> = {
  seeThreats: {
    name: 'See their threat',
    advice: 'Before anything else, ask: what does their last move attack?',
  },
  checkSafety: {
    name: 'Check your move',
    advice: 'Picture your move on the board, then look at every check, capture and attack they would have.',
  },
  lookForTactics: {
    name: 'Look for more',
    advice: 'Each turn, go through your own checks, captures and threats before you play a quiet move.',
  },
  countTrades: {
    name: 'Count before you take',
    advice: 'Count the attackers and the defenders, and picture what is left when the captures stop.',
  },
  guardKing: {
    name: 'Keep your king safe',
    advice: 'Castle early, and leave the pawns and pieces around your king at home.',
  },
  usePieces: {
    name: 'Use all your pieces',
    advice: 'Bring your worst piece into play, to a square where it cannot be chased away.',
  },
  playEndgame: {
    name: 'Mind the king and pawns',
    advice: 'As the board empties, bring your king forward, and count the moves each passed pawn needs.',
  },
};
