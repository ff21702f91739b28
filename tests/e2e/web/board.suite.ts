import { legalMoves, START_FEN } from '@blunderdeck/chess';
import { describe, expect, test } from 'vitest';
import { FOOLS_MATE, pgnOf } from '../scene.ts';

import { alice, call, reviewed, scene, sessionFor } from './stage.suite.ts';

test('a puzzle keeps its answer until asked, and a move sent twice counts once', async () => {
  const path = `/sittings/${alice.sittingId}`;
  const [{ found }] = await scene.rows(
    `select found from puzzles join cards on puzzle_id = puzzles.id where cards.id = ${alice.cardId}`,
  );
  const answer = new RegExp(`${found.puzzle.steps[0].answers[0]}|${found.puzzle.line[0]}\\b`);
  const { fen } = found.puzzle.steps[0];
  const wrong = { turn: 0, uci: fen.includes(' w ') ? 'a2a3' : 'a7a6' };
  const replies = [
    await call(alice.session, 'GET', path),

    await call(alice.session, 'GET', '/cards'),
    ...(await Promise.all([1, 2].map(() => call(alice.session, 'POST', `${path}/answer`, wrong)))),
  ];
  for (const { text } of replies) expect(text).not.toMatch(answer);
  expect(replies.at(-1).body).toMatchObject({ mood: 'wrong', turn: 1 });
  expect(await scene.count(`attempts where card_id = ${alice.cardId}`)).toBe(1);
  expect((await call(alice.session, 'POST', `${path}/act`, { turn: 1, action: 'reveal' })).text).toMatch(
    answer,
  );
});

describe('a tried move', () => {
  const attempt = async (session, place, ply, moves) =>
    (await call(session, 'POST', `/reviews/${place}/try`, { ply, moves, scale: 'lichess' })).body;

  test('gets a label and a reason, up to twelve plies off the game', async () => {
    const place = `item/${alice.itemId}`;
    expect(await attempt(alice.session, place, 5, ['a7a6'])).toMatchObject({
      san: 'a6',
      label: 'blunder',
      reason: { kind: 'ignoredThreat', blow: { kind: 'mate' }, line: ['a6', 'Qxf7#'] },
    });
    const shuffle = Array(4).fill(['g1f3', 'g8f6', 'f3g1', 'f6g8']).flat();
    expect((await attempt(alice.session, place, 0, shuffle.slice(0, 12))).san).toBe('Ng8');
    expect((await attempt(alice.session, place, 0, shuffle.slice(0, 13))).code).toBe('out-of-range');
    expect((await attempt(alice.session, place, 0, ['e2e5'])).code).toBe('illegal-move');
  });

  test('is refused at, and into, the last position of an unfinished game, by any road', async () => {
    const session = await sessionFor('hasty');
    const place = `item/${await reviewed(session, pgnOf('1. d4 d5 2. Nf3 Nf6', {}, '*'))}`;
    for (const [ply, moves] of [
      [4, ['c2c4']],
      [3, ['g8f6']],
      [0, ['g1f3', 'g8f6', 'd2d4', 'd7d5', 'c2c4']],
    ])
      expect((await attempt(session, place, ply, moves)).code).toBe('in-progress');
    expect((await attempt(session, place, 2, ['c2c4'])).san).toBe('c4');

    // The engine's own line is a road too, also when a finished game has left its verdict in memory.
    const placeOf = async (result) =>
      `item/${await reviewed(session, pgnOf('1. e4 e5 2. Nf3 Qg5 3. Nxg5', {}, result))}`;
    const [finished, unfinished] = [await placeOf('1-0'), await placeOf('*')];
    const whole = await attempt(session, finished, 4, ['a2a3']);
    expect([whole.betterLine.length > 1, whole.reason.line[0]]).toEqual([true, 'Nxg5']);
    const { label, betterLine, reason, motif } = await attempt(session, unfinished, 4, ['a2a3']);
    expect([label, betterLine, reason, motif]).toEqual([whole.label, ['Nxg5'], undefined, undefined]);
    expect((await attempt(session, unfinished, 3, ['d8h4'])).reason.line).toContain('Nxh4');
  });

  test("is judged ahead of reviews, while another player's flood waits behind them", async () => {
    const [greedy, modest] = [await sessionFor('greedy'), await sessionFor('modest')];
    const pgn = pgnOf(FOOLS_MATE, {}, '0-1');
    const [flooded, place] = [`item/${await reviewed(greedy, pgn)}`, `item/${await reviewed(modest, pgn)}`];
    const review = new AbortController();
    scene.world.reviewUntil(review.signal);
    const isJudgedAfterReview = async ({ uci }) =>
      !!(await attempt(greedy, flooded, 0, [uci])).san && review.signal.aborted;
    const flood = legalMoves(START_FEN).map(isJudgedAfterReview);
    await Promise.race(flood);
    const verdict = await attempt(modest, place, 2, ['e2e4']).finally(() => review.abort());
    expect(verdict).toMatchObject({ san: 'e4' });
    // The verdict came while some of the flood still waited, and not once it had timed out.
    expect(await Promise.all(flood)).toContain(true);
  });
});
