export { findPuzzles, type PuzzleOptions } from './find-puzzles.ts';
export { searchVerdict, storedVerdict } from './grading.ts';
export * from './puzzle.ts';
