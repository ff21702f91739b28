export * from './board-rows.ts';
export * from './chess960.ts';
export { decodeText } from './decode.ts';
export { endingOf, FIFTY_MOVES_PLIES } from './ending.ts';
export { type GameDetails, gameFromMoves, gameFromMovesInTurns } from './from-moves.ts';
export * from './game.ts';
export * from './game-key.ts';
export * from './legal-moves.ts';
export { MAX_GAMES, MAX_PGN_BYTES, MAX_STREAMED_BYTES } from './limits.ts';
export * from './moves/move-input.ts';
export type { WrongMove } from './moves/wrong-move.ts';
export type { FailedGame, PgnEntry, ReadGame } from './pgn/read-game.ts';
export {
  looksLikePgn,
  looksLikePgnInTurns,
  readOneGame,
  readOneGameInTurns,
  readPgn,
  readPgnInTurns,
} from './pgn/read-pgn.ts';
export * from './pgn/scan-pgn.ts';
export { detailsFromTags, readVariant } from './pgn/tags.ts';
export * from './pgn/write-pgn.ts';
export * from './position.ts';
export { readBytes } from './read-bytes.ts';
export * from './refusal.ts';
export * from './refusal-codes.ts';
export * from './rules.ts';
export * from './score.ts';
export * from './shown-move.ts';
