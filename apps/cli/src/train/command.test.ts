import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDatabase } from '@blunderdeck/db/testing';
import { expect, onTestFinished, test } from 'vitest';
import { EXAMPLES, startMachine } from '../testing/program.ts';

test('with no database yet, train says how to get cards and creates nothing', async () => {
  const machine = await startMachine();
  onTestFinished(() => machine.close());
  expect(await machine.run(['train'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('--as white'),
  });
  expect(existsSync(join(machine.folder, 'data'))).toBe(false);
});

test('a game is searched once, and its card is failed, tried again and scheduled', async () => {
  const [machine, database] = await Promise.all([startMachine(), scratchDatabase()]);
  onTestFinished(() => machine.close().then(database.remove));
  const env = { DATA_DIR: database.dataDir, DATABASE_URL: database.url, TZ: 'JST-9' };
  const review = ['review', join(EXAMPLES, 'short.pgn'), '--json', '--as'];

  const first = await machine.run([...review, 'tartakower'], { env });
  expect(first).toMatchObject({ code: 0, stderr: expect.stringContaining("Kept 1 card of black's") });
  const again = await machine.run([...review, 'black'], { env: { ...env, STOCKFISH_PATH: './no-engine' } });
  expect(again.code).toBe(0);
  expect(JSON.parse(again.stdout)).toEqual({ ...JSON.parse(first.stdout), nodes: { review: 0, puzzles: 0 } });

  const typed = ['Qh9', 'a3', '', 'HINT', 'hint', 'qd8', 'd2g5', 'bishop to d8', '', 'never read'];
  const { code, stdout, stderr } = await machine.run(['train'], { env, input: typed.join('\r\n') });
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  const story = [
    'Puzzle 1 of 1 · White to move',
    '  4  .  .  .  . [n] .  .  . ',
    'It has not counted.',
    '✗ a3 is not it.',
    'It is met by 9... ',
    'Solution: 9. Qd8+ Kxd8 10. Bg5+ Kc7 11. Bd8#',
    'It comes back tomorrow.',
    'One more try',
    '[Q]',
    'The reply is Kxd8',
    '✓ Bd8# is right, with a hint.',
    'Done: 0 of 1 solved.',
    'Your next card is due tomorrow.',
  ];
  expect(stdout).toMatch(new RegExp(story.map(RegExp.escape).join('.*'), 's'));
});
