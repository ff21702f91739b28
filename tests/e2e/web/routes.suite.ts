import { api } from '@blunderdeck/web';
import { describe, expect, test } from 'vitest';

import { alice, call, club, linkFor, sessionFor } from './stage.suite.ts';

describe('every route', () => {
  const OPEN = ['GET /hello', 'POST /sign-in', 'POST /sign-in/discord', 'GET /shares/:id'];
  const ENDS_SESSION = ['POST /sign-out', 'POST /forget'];
  const names = [
    ...new Set(
      api.routes.filter(({ method }) => method !== 'ALL').map(({ method, path }) => `${method} ${path}`),
    ),
  ];
  const closed = names.filter((name) => !OPEN.includes(name));

  /** Each way to aim the route at something of Alice's, with a body that would do for her. */
  function aimed(name) {
    const [method, pattern] = name.split(' ');
    const places = pattern.includes(':kind') ? [`item/${alice.itemId}`, `play/${alice.playId}`] : [''];
    const { itemId, playId, cardId } = alice;
    const body = {
      turn: 0,
      uci: 'g7g6',
      action: 'drop',
      color: 'white',
      keep: false,
      follow: true,
      ply: 0,
      moves: ['d2d4'],
      scale: 'lichess',
      everywhere: true,
      choice: 0,
      itemId,
      playId,
      cardIds: [cardId],
      coachingId: alice.coachingId,
      first: playId,
      last: playId,
      puzzleId: 1,
      note: '',
    };
    return places.map((place) => [
      method,
      pattern
        .replace(':kind/:id', place)
        .replace(/:(\w+)/g, (_, key) => alice[key] ?? expect.fail(`Give Alice a ${key}.`)),
      body,
    ]);
  }

  test('but the entrance refuses whoever has no session', async () => {
    expect(closed.length).toBeGreaterThan(25);
    for (const session of [undefined, 'made-up', await linkFor(club.alice.id)])
      for (const request of closed.flatMap(aimed))
        expect([request, (await call(session, ...request)).status]).toEqual([request, 401]);
  });

  test("shows and changes nothing of another player's", async () => {
    const holdings = async () =>
      (await call(alice.session, 'POST', '/export')).text.replace(/-+formdata.*/g, '');
    const before = await holdings();
    expect(before).toContain('Secretive');
    for (const name of closed.toSorted((a, b) => ENDS_SESSION.includes(a) - ENDS_SESSION.includes(b))) {
      for (const request of aimed(name)) {
        const { status, text } = await call(await sessionFor('mallory'), ...request);
        expect(text, name).not.toMatch(/secretive|opponent|Nf6/i);
        // Dropping a card that is not in one's own deck does nothing.
        if (name.includes('/:') && !name.endsWith('/shelve'))
          expect([403, 404], `${name} ${text}`).toContain(status);
        expect(status, name).toBeLessThan(500);
      }
    }
    expect(await holdings()).toBe(before);
  });

  test('answers a body that is not what it wants with a refusal', async () => {
    const session = await sessionFor('clumsy');
    for (const [method, path] of names
      .filter((name) => /^POST/.test(name) && !ENDS_SESSION.includes(name))
      .flatMap(aimed))
      for (const body of ['{', 'null', '{"turn":1e99,"secret":7,"timeZone":"\\u0000","username":"\\u0000"}'])
        expect((await call(session, method, path, body)).status, `${path} ${body}`).toBeLessThan(500);
  });
});
