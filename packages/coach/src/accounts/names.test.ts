import { expect, test } from 'vitest';
import { typedName } from './names.ts';

test.each([
  [' @Rook-Lift_9 ', undefined],
  ['https://lichess.org/@/Rook-Lift_9', 'lichess'],
  ['<lichess.org/@/Rook-Lift_9/perf/blitz>', 'lichess'],
  ['Play me! https://www.chess.com/member/Rook-Lift_9?ref=share', 'chesscom'],
  ['https://www.chess.com/pt-BR/member/Rook-Lift_9/stats/rapid', 'chesscom'],
  ['chess.com/stats/live/rapid/Rook-Lift_9', 'chesscom'],
  ['chess.com/stats/overview/Rook-Lift_9', 'chesscom'],
  ['chess.com/games/archive/Rook-Lift_9', 'chesscom'],
])('%s names the player', (text, site) => {
  expect(typedName(text)).toEqual({ site, username: 'Rook-Lift_9' });
});

test.each(['', 'two words', 'a/b', 'lichess.org/abcdEFGH', 'notchess.com/member/alice', 'x'.repeat(31)])(
  '"%s" names nobody',
  (text) => expect(typedName(text)).toBeUndefined(),
);
