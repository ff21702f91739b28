export * from './game.ts';
export * from './position.ts';
