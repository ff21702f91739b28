import { gameFromMoves } from '@blunderdeck/chess';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { analyseGame } from '../search/index.ts';
import { createEnginePool } from '../uci/index.ts';
import { isError, reviewGame } from './index.ts';

const engines = createEnginePool({ count: 1 });
afterAll(() => engines.close());

async function review(moves, startFen, searchers = engines) {
  const game = gameFromMoves(moves.split(' '), { startFen, result: '0-1' });
  return reviewGame(game, await analyseGame(game, searchers, { effort: 'standard' }));
}

test('Bxc6 leaves the bishop on f4', async () => {
  const { moves } = await review('Bxc6', '2rq1rk1/p4pbp/1pn2np1/4p3/Q4B2/4PB1P/PP1N1PP1/R4RK1 w - - 0 15');
  expect(moves[0].loss).toBeGreaterThan(10);
  expect(moves[0].best.san).toBe('Bg3');
  expect(moves[0].reason).toMatchObject({ by: { role: 'pawn' }, targets: [{ square: 'f4' }] });
});

test('the move that loses the queen is an error', async () => {
  const { moves } = await review(
    'd4 d5 Bf4 Nc6 e3 e6 Bb5 Bb4+ c3 Be7 Qh5 Nf6 Qg5 h6 Qxg7 Rg8 Qxh6 Bf8 Qh3 e5 Bxe5 Bxh3',
  );
  expect(isError(moves[20].label)).toBe(true);
  expect(moves[20].reason.blow.targets[0].role).toBe('queen');
});

test('the board decides a finished position', async () => {
  const mated = await review('e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#');
  expect(mated.moves.slice(-2)).toMatchObject([{ label: 'blunder' }, { label: 'best', loss: 0 }]);
  expect(mated.moves[6].winChance).toBeGreaterThan(97);
  const stalemated = await review('Qg6', '7k/5K2/8/8/8/8/8/6Q1 w - - 0 1');
  expect(stalemated.moves[0]).toMatchObject({ label: 'blunder', score: { cp: 0 } });
});

test('a losing line is not excused by its name', async () => {
  expect((await review('f3 e5 g4 Qh4#')).moves[2].label).toBe('blunder');
});

test("Morphy's queen sacrifice is the highlight", async () => {
  const { highlight } = await review(
    'Qb8+ Nxb8 Rd8#',
    '4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16',
  );
  expect(highlight).toMatchObject({ san: 'Qb8+', label: 'brilliant' });
});

test.runIf(process.env.TEST_STOCKFISH_PATH)('a native Stockfish reviews a game with castling', async () => {
  const native = createEnginePool({ count: 1, stockfishPath: process.env.TEST_STOCKFISH_PATH });
  onTestFinished(() => native.close());
  const { moves } = await review('e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Qh4 Nxh4', undefined, native);
  expect(await native.name()).toMatch(/^Stockfish/);
  expect(moves.slice(-2)).toMatchObject([
    { label: 'blunder', reason: { targets: [{ role: 'queen' }] } },
    { label: 'best' },
  ]);
});
