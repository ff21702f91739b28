export * from './from-moves.ts';
export * from './game.ts';
export { MAX_GAMES, MAX_PGN_BYTES, MAX_PLIES } from './limits.ts';
export * from './move-input.ts';
export { detailsFromTags } from './pgn-tags.ts';
export * from './position.ts';
export * from './read-pgn.ts';
export * from './refusal.ts';
export * from './write-pgn.ts';
