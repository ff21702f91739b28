export { countingNodes } from '../search/counting.ts';
export { findPuzzles, type PuzzleOptions } from './find-puzzles.ts';
export { searchVerdict, storedVerdict } from './grading.ts';
export * from './puzzle.ts';
export { withoutHistory } from './rules.ts';
export { puzzlesFor } from './unfinished.ts';
