import { expect, test } from 'vitest';
import { FOOLS_MATE, pgnOf, REVIEW } from '../scene.ts';

import { alice, call, club, isSignedIn, scene, sessionFor, share } from './stage.suite.ts';

test("a server's board is shown to its members, and not once they have left", async () => {
  const path = `/servers/${club.server.id}/board`;
  expect((await call(alice.session, 'GET', '/servers')).body).toEqual([{ id: club.server.id, name: 'Club' }]);
  expect((await call(alice.session, 'GET', path)).body.rows).toMatchObject([{ name: 'alice', isOwn: true }]);
  club.server.removeMember(club.alice);
  expect((await call(alice.session, 'GET', path)).status).toBe(404);
});

test('a share is read by anyone, says nothing of its players to them, and ends with Delete', async () => {
  expect(Object.keys((await call(undefined, 'GET', `/shares/${share}`)).body)).toEqual(['review']);
  const other = await club.bob
    .say(club.channel, scene.world.lichess.addGame({ moves: scene.newMoves() }).link)
    .waitForReply(REVIEW);
  const [, token] = /share\/([\w-]+)/.exec((await club.bob.click(other, 'Open board').waitFor('ready')).text);
  expect((await call(undefined, 'GET', `/shares/${token}`)).status).toBe(200);
  club.bob.click(other, 'Delete');
  await other.waitForDeletion();
  expect((await call(undefined, 'GET', `/shares/${token}`)).status).toBe(404);
});

test('a share ends with a post whose deletion the bot never heard of', async () => {
  const { discord, lichess, bot } = scene.world;
  const post = await club.bob
    .say(club.channel, lichess.addGame({ moves: scene.newMoves() }).link)
    .waitForReply(REVIEW);
  const [, token] = /share\/([\w-]+)/.exec((await club.bob.click(post, 'Open board').waitFor('ready')).text);
  await scene.world.settled();
  discord.dropGateway({ resumable: false });
  post.delete();
  expect((await call(undefined, 'GET', `/shares/${token}`)).status).toBe(404);
  await discord.ready();
  await expect.poll(() => bot.isConnected()).toBe(true);
});

test('a puzzle and the daily DM both offer the board', async () => {
  const { bob, channel } = club;
  const post = await bob.say(channel, pgnOf(FOOLS_MATE, {}, '0-1')).waitForReply(REVIEW);
  await bob.click(post, 'I played White').waitFor('1 puzzle');
  await bob.click(await bob.run(channel, '/puzzle').waitFor('You played'), 'Open board').waitFor('ready');
  await call(await sessionFor(bob.id), 'POST', '/settings', { state: 'on', hour: 0 });
  const opened = await bob.click(await bob.dm.waitFor('You played'), 'Open board').waitFor('ready');
  expect(opened.ephemeral).toBe(true);
  expect(opened.buttons[0].url).toMatch(/^https:\/\/board.test\/train\/\d+#key=/);
});

test('a session lasts thirty days from its last use', async () => {
  const [used, idle] = [await sessionFor('ivy'), await sessionFor('ivy')];
  scene.world.skipHours(29 * 24);
  expect(await isSignedIn(used)).toBe(true);
  scene.world.skipHours(2 * 24);
  expect([await isSignedIn(used), await isSignedIn(idle)]).toEqual([true, false]);
});
