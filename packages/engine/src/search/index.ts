export { type AnalyseOptions, analyseGame } from './analyse-game.ts';
export * from './analysis.ts';
export { askWhy, inquiries } from './ask-why.ts';
export { finalScore } from './board.ts';
export { doubtOf, doubts, type Signs, signsOfDoubt } from './doubt.ts';
export { type Assessment, Findings, type Found } from './findings.ts';
export { runSessions } from './run-sessions.ts';
