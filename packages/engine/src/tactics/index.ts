export type { PlayedMove } from './line.ts';
export { losesQueen, materialGain } from './material.ts';
export * from './motif.ts';
export { motifOf } from './point.ts';
