import { once } from 'node:events';
import { Events } from 'discord.js';
import { expect, test, vi } from 'vitest';
import { INTENTS, newClient, setUp } from './harness.ts';

test('a wrong token and a disallowed intent cannot log in', async () => {
  const { discord } = await setUp({ messageContent: false }, { intents: INTENTS });
  await expect(newClient(discord).login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
  await expect(newClient(discord).login(discord.token)).rejects.toThrow(/disallowed intents/i);
});

test('the bot hears of joining and of removal, and can tell an outage from it', async () => {
  const { discord, client } = await setUp();
  const server = discord.addServer('New');
  const [joined] = await once(client, Events.GuildCreate);
  expect(joined.systemChannel.name).toBe('general');
  server.sufferOutage();
  await once(client, Events.GuildUnavailable);
  server.removeBot();
  expect((await once(client, Events.GuildDelete))[0].id).toBe(server.id);
});

test('a resumed session gets what it missed, once', async () => {
  const { discord, client, club, alice } = await setUp();
  const events = [];
  client.on(Events.Raw, ({ t, d }) => t === 'MESSAGE_CREATE' && events.push(d.content));
  alice.say(club.general, 'Before');
  await once(client, Events.MessageCreate);
  discord.dropGateway();
  alice.say(club.general, 'During');
  await once(client, Events.MessageCreate);
  expect(events).toEqual(['Before', 'During']);
  expect(discord.logins).toEqual({ identified: 1, resumed: 1 });
});

test('a restarted bot misses what came between, and each shard has its own servers', async () => {
  const { discord, client, club, alice } = await setUp({ shards: 2 });
  await client.destroy();
  alice.say(club.general, 'Missed');
  const other = discord.addServer('Other');
  other.addMember(alice);

  const next = newClient(discord, { shards: 'auto' });
  const heard = [];
  next.on(Events.MessageCreate, ({ content, guild }) => heard.push(`${content} ${guild.shardId}`));
  await Promise.all([once(next, Events.ClientReady), next.login(discord.token), discord.ready()]);
  for (const { general, name } of [club, other]) alice.say(general, name);
  await expect.poll(() => heard.toSorted(), { interval: 5 }).toEqual(['Club 1', 'Other 0']);
});

test('a send is tried again after a 502, a 429 and a lost reply, which doubles it without a nonce', async () => {
  const { discord, client, club } = await setUp();
  const channel = client.channels.cache.get(club.general.id);
  for (const fault of [502, 429, 'lost-reply']) discord.faults.next(/^POST .*messages$/, fault);
  await channel.send('Twice');
  expect(discord.requests.slice(-4).map(({ status }) => status)).toEqual([502, 429, 200, 200]);
  discord.faults.next(/messages$/, 'lost-reply');
  await channel.send({ content: 'Once', nonce: 'n', enforceNonce: true });
  expect(club.general.messages.map(({ text }) => text)).toEqual(['Twice', 'Twice', 'Once']);
});

test('rate limits hold by channel, overall and for opening DMs', async ({ onTestFinished }) => {
  const { discord, club, alice } = await setUp({ rateLimits: true, dmOpensPerSecond: 1 });
  const post = (path, body) =>
    fetch(`${discord.apiUrl}/v10${path}`, {
      method: 'POST',
      headers: { Authorization: `Bot ${discord.token}`, 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
  const send = (channel) => post(`/channels/${channel.id}/messages`, { content: 'x' });
  const open = async () => (await post('/users/@me/channels', { recipient_id: alice.id })).json();
  // Real time stands still, so that no window ends on a slow machine.
  const clock = vi.spyOn(performance, 'now').mockReturnValue(Math.ceil(performance.now()) + 10_000);
  onTestFinished(() => clock.mockRestore());

  for (const left of ['4', '3', '2', '1', '0']) {
    expect((await send(club.general)).headers.get('X-RateLimit-Remaining')).toBe(left);
  }
  expect(await (await send(club.general)).json()).toMatchObject({ retry_after: 5, global: false });
  expect([(await open()).id, (await open()).code]).toEqual([alice.dm.id, 40003]);
  for (let count = 8; count < 50; count++) expect((await send(club.addChannel('more'))).status).toBe(200);
  expect(await (await send(club.addChannel('last'))).json()).toMatchObject({ retry_after: 1, global: true });
});
