export { mean } from '../statistics.ts';
export * from './deck.ts';
export * from './fsrs-player.ts';
export * from './planted.ts';
export { ForgetfulPlayer } from './player.ts';
export * from './year.ts';
