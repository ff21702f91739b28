import { once } from 'node:events';
import { get } from 'node:http';
import { describe, expect, test } from 'vitest';

import {
  alice,
  call,
  club,
  isSignedIn,
  linkFor,
  origin,
  PUBLIC_URL,
  scene,
  sessionFor,
} from './stage.suite.ts';

describe('signing in', () => {
  const redeem = (secret, headers) => call(undefined, 'POST', '/sign-in', { secret }, headers);

  test('by a link works once, even twice at the same moment, and not after its time', async () => {
    const secret = await linkFor('erin');
    const both = await Promise.all([redeem(secret), redeem(secret)]);
    expect(both.map(({ status }) => status).sort()).toEqual([200, 401]);
    const { session } = both.find(({ status }) => status === 200).body;
    expect(JSON.stringify(await scene.rows('select * from web_keys')) + scene.world.log).not.toMatch(
      new RegExp(`${secret}|${session}`),
    );
    const late = await linkFor('erin');
    await scene.world.passHours(0.25);
    expect([(await redeem(late)).status, (await redeem(session)).status]).toEqual([401, 401]);
  });

  test("by another player's link waits for a yes, and by one's own does not", async () => {
    const [held, secret] = [await sessionFor('host'), await linkFor('guest')];
    expect((await call(held, 'POST', '/sign-in', { secret })).body).toEqual({ otherAccount: 'guest' });
    expect(await isSignedIn(held)).toBe(true);
    const { session } = (await call(held, 'POST', '/sign-in', { secret, switches: true })).body;
    expect([await isSignedIn(held), (await call(session, 'GET', '/hello')).body.name]).toEqual([
      false,
      'guest',
    ]);
    const again = await call(session, 'POST', '/sign-in', { secret: await linkFor('guest') });
    expect(await isSignedIn(again.body.session)).toBe(true);
  });

  test('ends with sign-out, here or everywhere, and with forgetting', async () => {
    const [first, second, third] = await Array.fromAsync([1, 2, 3], () => sessionFor('frank'));
    await call(first, 'POST', '/sign-out', { everywhere: false });
    expect([await isSignedIn(first), await isSignedIn(second)]).toEqual([false, true]);
    await call(second, 'POST', '/sign-out', { everywhere: true });
    expect(await isSignedIn(third)).toBe(false);
    const last = await sessionFor('frank');
    await call(last, 'POST', '/forget');
    expect([await isSignedIn(last), await scene.count("players where id = 'frank'")]).toEqual([false, 0]);
  });

  test('through Discord believes only the code', async () => {
    const code = scene.world.discord.authorize(club.bob);
    const enter = () => call(undefined, 'POST', '/sign-in/discord', { code, user: { id: club.alice.id } });
    expect((await call((await enter()).body.session, 'GET', '/hello')).body.name).toBe('bob');
    expect((await enter()).status).toBe(401);
  });

  test('by either road puts the username on an invitation, since anyone can take a nickname', async () => {
    const code = scene.world.discord.authorize(club.bob);
    const { session } = (await call(undefined, 'POST', '/sign-in/discord', { code })).body;
    const reader = await sessionFor('reader');
    for (const [inviter, handle] of [
      [alice.session, 'alice'],
      [session, 'bob'],
    ]) {
      const made = (await call(inviter, 'POST', '/coaching/proposals')).body;
      expect((await call(reader, 'GET', `/coaching/proposals/${made.code}`)).body).toMatchObject({ handle });
    }
  });

  test('is refused to an address that keeps failing, and to no other', async () => {
    const from = (name) => ({ 'X-Forwarded-For': `forged-${Math.random()}, ${name}` });
    for (let tries = 0; tries < 20; tries++) expect((await redeem('guess', from('one'))).status).toBe(401);
    const secret = await linkFor('gina');
    expect([(await redeem(secret, from('one'))).status, (await redeem(secret, from('two'))).status]).toEqual([
      429, 200,
    ]);
  });
});

test('another site cannot call it, under its own name or ours', async () => {
  const statusFrom = async (Origin) =>
    (await call(alice.session, 'POST', '/settings', {}, { Origin })).status;
  expect(
    await Array.fromAsync(
      [PUBLIC_URL, origin, 'https://elsewhere.test', 'http://127.0.0.1:1', 'null'],
      statusFrom,
    ),
  ).toEqual([200, 200, 403, 403, 403]);
  for (const [Host, status] of [
    ['board.test', 200],
    ['elsewhere.test', 421],
  ]) {
    const [reply] = await once(get(origin, { headers: { Host } }), 'response');
    expect(reply.resume().statusCode).toBe(status);
    expect(reply.headers['content-security-policy']).toContain("default-src 'none'; script-src 'self';");
  }
});

test("a request that states no length is served, such as a browser's DELETE", async () => {
  const headers = { Authorization: `Bearer ${await sessionFor('zed')}`, 'Content-Type': 'application/json' };
  const bare = await fetch(`${origin}/api/reviews/item/0/claim`, { method: 'DELETE', headers });
  const body = new Blob(['{}']).stream();
  const streamed = await fetch(`${origin}/api/sittings`, { method: 'POST', headers, body, duplex: 'half' });
  expect([bare.status, streamed.status]).toEqual([404, 200]);
});

test('a body over its limit is refused by name', async () => {
  expect(await call(alice.session, 'POST', '/settings', 'x'.repeat(17_000))).toMatchObject({
    status: 413,
    text: expect.stringContaining('16 kB'),
  });
  expect(
    (await call(alice.session, 'POST', '/requests?key=12345678', 'x'.repeat(5 * 2 ** 20 + 1))).text,
  ).toContain('limit of 5 MB');
});
