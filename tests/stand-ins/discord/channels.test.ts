import { once } from 'node:events';
import { Events, MessageFlags } from 'discord.js';
import { expect, test } from 'vitest';
import { INTENTS, setUp } from './harness.ts';

const post = (client, channel, body, files) =>
  client.rest.post(`/channels/${channel.id}/messages`, { body, files });
const codeOf = (request) =>
  request.then(
    () => 'accepted',
    (error) => error.code,
  );
const heard = async (client) => (await once(client, Events.MessageCreate))[0];

test('the bot replies to a message, or in a thread on it', async () => {
  const { client, club, alice } = await setUp();
  const said = alice.say(club.general, 'Look');
  const message = await heard(client);
  const reply = await message.reply('Reviewing');
  const shown = await said.waitForReply('Reviewing');
  await reply.edit('Done');
  await shown.waitFor('Done');

  const thread = await message.startThread({ name: 'Review' });
  await thread.send('Inside');
  expect((await said.waitForReply('Inside')).channel.parent).toBe(club.general);
  expect(
    await codeOf(
      client.rest.post(`/channels/${club.general.id}/messages/${said.id}/threads`, {
        body: { name: 'Again' },
      }),
    ),
  ).toBe(160004);
  const history = await message.channel.messages.fetch({ limit: 5 });
  expect(history.map(({ content }) => content)).toEqual(['Done', 'Look']);
});

test('mentions ping unless they are disallowed, on edits too', async () => {
  const { client, club, alice } = await setUp();
  const content = `@everyone ${alice.mention}`;
  const message_reference = { message_id: club.addMember('bob').say(club.general, 'Hi').id };
  await post(client, club.general, { content, message_reference });
  const { id } = await post(client, club.general, {
    content,
    message_reference,
    allowed_mentions: { parse: [] },
  });
  expect(club.general.botMessages.map(({ pinged }) => pinged)).toEqual([['alice', 'bob', '@everyone'], []]);
  await client.rest.patch(`/channels/${club.general.id}/messages/${id}`, { body: { content } });
  expect(club.general.botMessages[1].pinged).toEqual(['alice', '@everyone']);
});

test('without the intent, only DMs, mentions and a command’s target are readable', async () => {
  const { discord, client, club, alice, received } = await setUp(
    { messageContent: false },
    { intents: INTENTS },
  );
  expect((await client.application.fetch()).flags.bitfield).toBe(0);
  const files = [{ name: 'a.pgn', data: '*' }];
  const read = async (channel, content) => {
    alice.say(channel, content, { files });
    const message = await heard(client);
    return [message.content, message.attachments.size];
  };
  expect(await read(club.general, 'Secret')).toEqual(['', 0]);
  expect(await read(alice.dm, 'Hello')).toEqual(['Hello', 1]);
  expect(await read(club.general, discord.bot.mention)).toEqual([discord.bot.mention, 1]);
  alice.runOn(club.general.messages[0], 'Review this');
  expect((await received()).targetMessage.content).toBe('Secret');
});

test('an enforced nonce gives the earlier message, for a few minutes', async () => {
  const { client, club, advance } = await setUp();
  const send = () => post(client, club.general, { content: 'Once', nonce: 'n', enforce_nonce: true });
  expect((await send()).id).toBe((await send()).id);
  advance(5 * 60_000);
  await send();
  expect(club.general.messages).toHaveLength(2);
});

test('each missing permission and deleted thing has its code, and none is a violation', async () => {
  const { discord, client, club, alice } = await setUp();
  const said = alice.say(club.general, 'Hi');
  const thread = club.general.addThread('Talk');
  const reply = { content: 'x', message_reference: { message_id: said.id } };
  const send = (channel) => codeOf(post(client, channel, reply, [{ name: 'a.png', data: 'x' }]));
  for (const [permission, channel, code] of [
    ['ViewChannel', club.general, 50001],
    ['SendMessages', club.general, 50013],
    ['AttachFiles', club.general, 50013],
    ['ReadMessageHistory', club.general, 160002],
    ['SendMessagesInThreads', thread, 50013],
  ]) {
    club.general.deny(permission);
    expect(await send(channel)).toBe(code);
    const permissions = () => client.channels.cache.get(channel.id).permissionsFor(client.user);
    await expect.poll(() => permissions().has(permission), { interval: 5 }).toBe(false);
    club.general.allow(permission);
  }
  expect(await send(club.general)).toBe('accepted');
  said.delete();
  expect(await send(club.general)).toBe(50035);
  expect(await codeOf(client.rest.get(`/channels/${club.general.id}/messages/${said.id}`))).toBe(10008);
  club.general.delete();
  expect(await send(club.general)).toBe(10003);
  expect(discord.violations).toEqual([]);
});

test('DMs need an open door and a shared server', async () => {
  const { client, club, alice } = await setUp();
  const guild = client.guilds.cache.get(club.id);
  await client.users.send(alice.id, 'Your puzzle');
  await alice.dm.waitFor('Your puzzle');
  expect((await guild.members.fetch(alice.id)).displayName).toBe('alice');
  alice.dmsClosed = true;
  expect(await codeOf(client.users.send(alice.id, 'x'))).toBe(50007);
  alice.dmsClosed = false;
  club.removeMember(alice);
  expect(await codeOf(client.users.send(alice.id, 'x'))).toBe(50278);
  expect(await codeOf(guild.members.fetch({ user: alice.id, force: true }))).toBe(10007);
});

test('a payload at each limit is taken, and one past it is a violation', async () => {
  const { discord, client, club } = await setUp();
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const x = (length) => 'x'.repeat(length);
  const v2 = (...components) => ({ flags: MessageFlags.IsComponentsV2, components });
  const text = (content) => ({ type: 10, content });
  const row = (...components) => ({ type: 1, components });
  const button = (index, more) => ({ type: 2, style: 1, label: 'b', custom_id: `${index}`, ...more });
  const menu = (options) => row({ type: 3, custom_id: 'm', options });
  const picture = (url, description) => ({ type: 12, items: [{ media: { url }, description }] });
  const limits = [
    [2000, (n) => ({ content: x(n) })],
    [25, (n) => ({ content: 'x', nonce: x(n) })],
    [6000, (n) => ({ embeds: [{ description: x(4000) }, { description: x(n - 4000) }] })],
    [5, (n) => ({ components: many(n, (index) => row(button(index))) })],
    [5, (n) => v2(row(...many(n, button)))],
    [40, (n) => v2({ type: 17, components: many(n - 1, () => text('x')) })],
    [4000, (n) => v2(text(x(2000)), text(x(n - 2000)))],
    [80, (n) => v2(row(button(0, { label: x(n) })))],
    [100, (n) => v2(row(button(x(n))))],
    [25, (n) => v2(menu(many(n, (index) => ({ label: 'o', value: `${index}` }))))],
    [100, (n) => v2(menu([{ label: x(n), value: 'v' }]))],
    [1024, (n) => v2(picture('https://example.com/a.png', x(n)))],
  ];
  for (const [limit, make] of limits) {
    expect(await codeOf(post(client, club.general, make(limit))), `${make}`).toBe('accepted');
    expect(await codeOf(post(client, club.general, make(limit + 1))), `${make}`).toBe(50035);
  }
  const invalid = [
    v2(row(button(0), button(0))),
    v2(row(button(0, { emoji: { name: '♞' } }))),
    v2(picture('attachment://missing.png')),
    v2(text('🙂'.slice(0, 1))),
    { ...v2(text('x')), content: 'x' },
    { components: [text('x')] },
  ];
  for (const body of invalid) expect(await codeOf(post(client, club.general, body))).toBe(50035);
  expect(await codeOf(post(client, club.general, {}))).toBe(50006);
  expect(
    await codeOf(
      post(
        client,
        club.general,
        {},
        many(11, () => ({ name: 'a', data: 'x' })),
      ),
    ),
  ).toBe(50035);
  expect(
    await codeOf(post(client, club.general, {}, [{ name: 'a', data: Buffer.alloc(10 * 2 ** 20 + 1) }])),
  ).toBe(40005);
  expect(discord.violations).toHaveLength(limits.length + invalid.length + 3);
});

test.each([
  [{ name: 'Review', description: 'Upper case' }],
  [{ name: 'review', description: 'x'.repeat(101) }],
  [
    {
      name: 'review',
      description: 'Order',
      options: [
        { type: 3, name: 'a', description: 'A' },
        { type: 3, name: 'b', description: 'B', required: true },
      ],
    },
  ],
])('a malformed command is refused: %j', async (command) => {
  const { client } = await setUp();
  expect(await codeOf(client.rest.put(`/applications/${client.user.id}/commands`, { body: [command] }))).toBe(
    50035,
  );
});
