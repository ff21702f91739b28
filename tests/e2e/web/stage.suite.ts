import {
  acceptProposal,
  coachingHome,
  createSignIn,
  linkAccount,
  propose,
  redeemSignIn,
  startSitting,
} from '@blunderdeck/coach';
import { startWeb, type WebServer } from '@blunderdeck/web';
import { afterAll, beforeAll } from 'vitest';
import { type Club, REVIEW, SCHOLARS_MATE, Scene } from '../scene.ts';

export const PUBLIC_URL = 'https://board.test';
export const scene = new Scene({ web: { publicUrl: PUBLIC_URL, hasClientSecret: true } });
let web: WebServer;
export let origin: string;
export let club: Club;
export let alice: Record<string, string | number>;
export let share: string;

export async function call(session, method, path, body = undefined, headers = {}) {
  const reply = await fetch(`${origin}/api${path}`, {
    method,
    headers: {
      'Content-Type': 'application/json',
      ...(session && { Authorization: `Bearer ${session}` }),
      ...headers,
    },
    body: method === 'GET' ? undefined : typeof body === 'string' ? body : JSON.stringify(body ?? {}),
  });
  const text = await reply.text();
  return {
    status: reply.status,
    text,
    ...(reply.headers.get('Content-Type')?.includes('json') && { body: JSON.parse(text) }),
  };
}

export const linkFor = (playerId) => createSignIn(scene.world.coach, { playerId }, playerId);
export const sessionFor = async (playerId) => redeemSignIn(scene.world.coach, await linkFor(playerId));
export const isSignedIn = async (session) => (await call(session, 'GET', '/settings')).status === 200;

export async function reviewed(session, pgn) {
  const { requestId } = (await call(session, 'POST', `/requests?key=${crypto.randomUUID()}`, pgn)).body;
  await scene.world.settled();
  return (await call(session, 'GET', `/requests/${requestId}`)).body.itemId;
}

beforeAll(async () => {
  const { coach, bot, discord, lichess } = scene.world;
  const activity = {
    applicationId: discord.bot.id,
    clientSecret: discord.clientSecret,
    apiUrl: discord.apiUrl,
  };
  web = await startWeb({
    coach,
    chat: bot.chat,
    activity,
    host: '127.0.0.1',
    port: 0,
    publicUrl: PUBLIC_URL,
  });
  origin = `http://127.0.0.1:${web.port}`;
  club = await scene.club();
  const { link } = lichess.addGame({ moves: SCHOLARS_MATE, white: 'Opponent', black: 'Secretive' });
  const post = await club.alice.say(club.channel, link).waitForReply(REVIEW);
  await club.alice.click(post, 'I played Black').waitFor('1 puzzle');
  const opened = await club.alice.click(post, 'Open board').waitFor('Your board is ready');
  share = /share\/([\w-]+)/.exec(opened.text)[1];
  const actor = { playerId: club.alice.id };
  const [play] = await scene.rows('select id from plays');
  const [item] = await scene.rows('select id, request_id from items');
  const invite = (id) =>
    propose(coach, actor, { name: 'Secretive' }, { role: 'coach', to: { id, name: 'Secretive' } });
  await acceptProposal(coach, { playerId: 'pupil' }, 'Secretive', (await invite('pupil')).code);
  alice = {
    coachingId: (await coachingHome(coach, { playerId: 'pupil' })).coaches[0].id,
    code: (await invite('friend')).code,
    session: await redeemSignIn(coach, opened.buttons[0].url.split('#key=')[1]),
    accountId: (await linkAccount(coach, actor, 'lichess', 'Secretive')).id,
    sittingId: (await startSitting(coach, actor)).sittingId,
    cardId: (await scene.rows('select id from cards'))[0].id,
    serverId: club.server.id,
    requestId: item.request_id,
    itemId: item.id,
    playId: play.id,
  };
});

afterAll(() => web?.close());
