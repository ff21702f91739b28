export { type AnalyseOptions, analyseGame } from './analyse-game.ts';
export * from './analysis.ts';
export { finalScore } from './board.ts';
