import type { Habit, Motif } from '@blunderdeck/engine/terms';
import { type Norms, normsOf } from '@blunderdeck/trainer';

// How many errors had each, in games of players under 1600. `pnpm run fit:norms` prints them: run it after a change
// to the reasons, or whatever has become commoner is blamed on every player.
const kinds: Record<Exclude<Motif, 'combination'>, number> = {
  hangingPiece: 72,
  mate: 46,
  ignoredThreat: 37,
  kingSafety: 28,
  fork: 27,
  pin: 21,
  threat: 20,
  trappedPiece: 15,
  activity: 13,
  discoveredAttack: 12,
  trade: 12,
  passedPawn: 11,
  opening: 7,
  counting: 6,
  skewer: 6,
  draw: 6,
  defender: 4,
  inBetweenMove: 2,
  endgame: 2,
  backRankMate: 1,
};

const habits: Record<Habit, number> = {
  checkSafety: 143,
  lookForTactics: 132,
  seeThreats: 46,
  guardKing: 22,
  usePieces: 20,
  countTrades: 18,
  playEndgame: 13,
};

export const NORMS: Norms = { ...normsOf([]), kinds, habits };
