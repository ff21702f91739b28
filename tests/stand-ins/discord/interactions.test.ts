import { MessageFlags } from 'discord.js';
import { expect, test } from 'vitest';
import { setUp } from './harness.ts';

const V2 = MessageFlags.IsComponentsV2;
const text = (content) => ({ type: 10, content });
const row = (...components) => ({ type: 1, components });
const button = (label, more) => ({ type: 2, style: 1, label, custom_id: label, ...more });
const card = (words, bytes) => ({
  flags: V2,
  files: [{ name: 'board.png', attachment: Buffer.from(bytes) }],
  components: [
    {
      type: 17,
      components: [
        text(words),
        { type: 12, items: [{ media: { url: 'attachment://board.png' }, description: 'A board' }] },
        row(button('Next'), button('Gone', { disabled: true })),
        row({ type: 3, custom_id: 'piece', options: [{ label: 'Knight g1', value: 'g1' }] }),
        row({ type: 8, custom_id: 'where', placeholder: 'Channel', min_values: 0 }),
      ],
    },
  ],
});

test('a deferred private reply is edited into a card, which its owner alone can use', async () => {
  const { discord, club, alice, received } = await setUp();
  const run = alice.run(club.general, '/ping');
  const command = await received();
  await command.deferReply({ flags: MessageFlags.Ephemeral });
  expect(run.resultMs).toBeUndefined();
  await command.editReply(card('First', 'one'));

  const shown = await run.waitFor('First');
  expect(shown.pictures).toEqual([
    { name: 'board.png', alt: 'A board', bytes: Buffer.from('one'), spoiler: false },
  ]);
  expect(run.resultMs).toBeGreaterThan(run.ackMs);
  expect(club.general.messages).toHaveLength(0);
  expect(club.general.seenBy(alice)).toHaveLength(1);
  expect(() => club.addMember('bob').click(shown, 'Next')).toThrow('bob cannot see');
  expect(() => alice.click(shown, 'Gone')).toThrow('disabled');
  expect(() => alice.click(shown, 'Back')).toThrow('[Next] [Gone (disabled)]');

  const click = alice.click(shown, 'Next');
  await (await received()).update({ ...card('Second', 'two'), withResponse: true });
  expect(await click.waitFor()).toBe(shown);
  expect(shown.history.map((version) => version.text)).toEqual(['', 'First', 'Second']);
  expect(shown.pictures[0].bytes.toString()).toBe('two');

  alice.choose(shown, 'Knight');
  expect((await received()).values).toEqual(['g1']);
  alice.choose(shown, club.general);
  const choice = await received();
  expect(choice.channels.first().name).toBe('general');
  await choice.deferUpdate();
  await choice.editReply({ components: choice.message.components });
  expect(shown.pictures[0].bytes.toString()).toBe('two');
  await choice.deleteReply();
  await shown.waitForDeletion();
  expect(discord.violations).toEqual([]);
});

test('options arrive typed, and only valid ones can be sent', async () => {
  const { club, alice, received } = await setUp();
  const run = (options) => alice.run(club.general, '/daily set', options);
  run({
    hour: 8,
    size: 'Small',
    file: { name: 'my game.pgn', data: '1. e4' },
    where: club.general,
    who: alice,
  });
  const { options } = await received();
  expect([options.getSubcommand(), options.getInteger('hour'), options.getString('size')]).toEqual([
    'set',
    8,
    's',
  ]);
  expect([options.getChannel('where').id, options.getUser('who').id]).toEqual([club.general.id, alice.id]);
  expect(await (await fetch(options.getAttachment('file').url)).text()).toBe('1. e4');

  expect(() => run({})).toThrow('needs hour');
  for (const hour of [24, 1.5, '8']) expect(() => run({ hour })).toThrow('does not take that for hour');
  expect(() => run({ hour: 8, size: 'Huge' })).toThrow('does not take that for size');
  expect(() => run({ hour: 8, minute: 1 })).toThrow('but got minute');
  expect(() => alice.run(club.general, '/daily')).toThrow('takes set');
  expect(() => alice.run(club.general, '/pong')).toThrow('not registered');
  expect(() => alice.run(club.general, '/setup')).toThrow('lacks the permissions');
  const manager = club.addMember('mia', { manager: true });
  expect(() => manager.run(manager.dm, '/setup')).toThrow('not offered');
  manager.run(club.general, '/setup');
  expect((await received()).memberPermissions.has('ManageGuild')).toBe(true);
});

test('autocomplete returns what the bot suggests', async () => {
  const { alice, received } = await setUp();
  const suggestions = alice.autocomplete(alice.dm, '/daily set', { zone: 'Par' });
  const typing = await received();
  await typing.respond([{ name: `${typing.options.getFocused()}is`, value: 'Europe/Paris' }]);
  expect(await suggestions).toEqual([{ name: 'Paris', value: 'Europe/Paris' }]);
});

test('a form is filled in by its labels', async () => {
  const { club, alice, received } = await setUp();
  const label = (name, component) => ({
    type: 18,
    label: name,
    component: { custom_id: name, ...component },
  });
  const run = alice.run(club.general, '/ping');
  await (await received()).showModal({
    custom_id: 'form',
    title: 'Your game',
    components: [
      text('Fill this in'),
      label('Move', { type: 4, style: 1, max_length: 5 }),
      label('Side', { type: 3, options: [{ label: 'White', value: 'w', default: true }] }),
      label('PGN', { type: 19, required: false }),
    ],
  });
  await expect(alice.submit(run, { Move: 'far too long' })).rejects.toThrow('1 to 5 characters');
  await alice.submit(run, { Move: 'e4', PGN: { name: 'a.pgn', data: '*' } });
  const { fields } = await received();
  expect(fields.getTextInputValue('Move')).toBe('e4');
  expect(fields.getStringSelectValues('Side')).toEqual(['w']);
  expect(fields.getUploadedFiles('PGN').first().name).toBe('a.pgn');
});

test('a second acknowledgement and a late one are violations', async () => {
  const { discord, client, club, alice, advance, received } = await setUp();
  const run = alice.run(club.general, '/ping');
  await (await received()).deferReply();
  const again = client.rest.post(`/interactions/${run.id}/${run.token}/callback`, { body: { type: 5 } });
  await expect(again).rejects.toMatchObject({ code: 40060 });

  alice.run(club.general, '/ping');
  const slow = await received();
  advance(3001);
  await expect(slow.reply('Late')).rejects.toMatchObject({ code: 10062 });
  expect(discord.violations).toHaveLength(2);
});

test('with the deadline off, a token still lasts 15 minutes', async () => {
  const { club, alice, advance, received } = await setUp({ ackDeadline: false });
  alice.run(club.general, '/ping');
  const command = await received();
  advance(15 * 60_000);
  await command.reply('In time');
  advance(1);
  await expect(command.editReply('Too late')).rejects.toMatchObject({ code: 50027 });
});

test('the first follow-up to a public deferral is public, whatever it asks for', async () => {
  const { club, alice, received } = await setUp();
  const run = alice.run(club.general, '/ping');
  const command = await received();
  await command.deferReply();
  for (const content of ['One', 'Two']) await command.followUp({ content, flags: MessageFlags.Ephemeral });
  expect(run.messages.map((message) => message.ephemeral)).toEqual([false, true]);
});

test('a user install works where the bot is not, within its limits', async () => {
  const { discord, client, alice, received } = await setUp();
  const other = discord.addServer('Other', { withBot: false });
  other.addMember(alice);
  other.general.deny('UseExternalApps');
  expect(() => alice.run(other.general, '/ping')).toThrow('not offered');
  alice.hasInstalledApp = true;

  const run = alice.run(other.general, '/ping');
  const command = await received();
  expect(command.inRawGuild()).toBe(true);
  await command.reply('Hello');
  expect((await run.waitFor()).ephemeral).toBe(true);
  for (let count = 0; count < 5; count++) await command.followUp('More');
  await expect(command.followUp('More')).rejects.toMatchObject({ code: 40094 });
  await expect(client.channels.fetch(other.general.id, { force: true })).rejects.toMatchObject({
    code: 50001,
  });

  alice.run(alice.startGroupDm(), '/ping');
  expect((await received()).context).toBe(2);
});

test('a failed wait says what is shown, and a violation fails it at once', async () => {
  const impatient = await setUp({ waitMs: 1 });
  const run = impatient.alice.run(impatient.club.general, '/ping');
  await (await impatient.received()).reply(card('Your move', 'x'));
  await expect(run.waitFor(/Solved/)).rejects.toThrow(
    /Solved.*alice's \/ping.*Your move.*A board.*\[Next\]/s,
  );

  const { club, alice, received } = await setUp();
  const failure = expect(alice.run(club.general, '/ping').waitFor()).rejects.toThrow(/rules.*2000/s);
  await expect((await received()).reply('x'.repeat(2001))).rejects.toMatchObject({ code: 50035 });
  await failure;
});
