import { expect, test } from 'vitest';
import { findInsights } from './insights.ts';

const error = (changes = {}) => ({ phase: 'middlegame', timeTrouble: false, ...changes });
const games = (count, errors, opening = undefined) =>
  Array.from({ length: count }, () => ({ opening, errors }));

test('nothing is said of four games, of flawless ones, or of errors with nothing in common', () => {
  const scattered = ['opening', 'middlegame', 'endgame'].map((phase) => error({ phase }));
  expect(findInsights(games(4, [error({ motif: 'fork' })]))).toEqual([]);
  expect(findInsights(games(9, [], 'French Defense'))).toEqual([]);
  expect(findInsights(games(9, scattered))).toEqual([]);
});

test('a motif, a phase and time trouble are each given with their share', () => {
  const errors = [
    error({ motif: 'fork', timeTrouble: true }),
    error({ motif: 'fork' }),
    error(),
    error({ phase: 'endgame' }),
  ];
  expect(findInsights(games(5, errors))).toEqual([
    { kind: 'motif', motif: 'fork', share: 0.5 },
    { kind: 'phase', phase: 'middlegame', share: 0.75 },
    { kind: 'time-trouble', share: 0.25 },
  ]);
});

test('an opening is blamed for more errors a game, not for being played more', () => {
  const played = [
    ...games(20, [error()], 'Italian Game'),
    ...games(3, [error(), error(), error()], 'French Defense'),
  ];
  expect(findInsights(played).at(-1)).toEqual({
    kind: 'opening',
    opening: 'French Defense',
    errorsPerGame: 3,
    elsewhere: 1,
  });
});
