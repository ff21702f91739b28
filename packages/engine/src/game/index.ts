export * from './from-moves.ts';
export * from './game.ts';
export * from './limits.ts';
export * from './move-input.ts';
export { detailsFromTags } from './pgn-tags.ts';
export * from './position.ts';
export * from './read-pgn.ts';
export * from './refusal.ts';
export * from './write-pgn.ts';
