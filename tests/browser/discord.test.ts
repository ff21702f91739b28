import { afterAll, afterEach, expect, test } from 'vitest';
import { MISSED_MATE, startMachine } from '../../apps/cli/src/testing/program.ts';
import { freePort } from '../processes/free-port.ts';
import { launchActivity } from '../stand-ins/discord/activity-client.ts';
import { launchChromium } from './chromium.ts';
import { coachOnTheWeb } from './coaching.ts';
import { Tab } from './tab.ts';

const tabs = [];

async function open(device, address) {
  const tab = await Tab.open(browser, device);
  tabs.push(tab);
  if (address) await tab.page.goto(address);
  return tab;
}

async function openBoard(user, message) {
  const reply = await user.click(message, 'Open board').waitFor('Your board is ready');
  expect(reply.ephemeral).toBe(true);
  return { reply, link: reply.buttons[0].url };
}

async function playerWithPuzzle(name) {
  const user = club.addMember(name);
  await user.click(post, 'I played White').waitFor('1 puzzle');
  return { user, puzzle: await user.run(club.general, '/puzzle').waitFor('You played Qd1') };
}

const machine = await startMachine({ activities: true });
const port = await freePort();
const { discord, lichess } = machine;
const settings = {
  DISCORD_TOKEN: discord.token,
  DISCORD_CLIENT_SECRET: discord.clientSecret,
  PUBLIC_URL: `http://127.0.0.1:${port}`,
  WEB_PORT: `${port}`,
  LOG_LEVEL: 'trace',
};
const club = discord.addServer('Club');
const bot = machine.start(['start'], settings);
const [browser] = await Promise.all([launchChromium(), bot.prints('Invite')]);
const post = await club
  .addMember('alice')
  .say(club.general, lichess.addGame({ pgn: MISSED_MATE }).link)
  .waitForReply('Accuracy');

afterEach(async () => {
  for (const tab of tabs.splice(0)) {
    expect(tab.faults).toEqual([]);
    await tab.page.context().close();
  }
  expect(machine.discord.violations).toEqual([]);
});

afterAll(() => Promise.all([browser.close(), machine.close()]));

test('a sitting goes from Discord to the phone and back, by a link that works once', async () => {
  const { user, puzzle } = await playerWithPuzzle('bob');
  await user.click(puzzle, 'Hint').waitFor('The theme is');
  const { link } = await openBoard(user, puzzle);
  // As a preview would.
  expect((await fetch(link)).status).toBe(200);

  const tab = await open('phone', link);
  await tab.sees('The theme is');
  expect(tab.page.url()).not.toContain('key=');
  await tab.dragMove('h5f7');
  await tab.sees('Qxf7# is right, with a hint.');
  await user.click(puzzle, 'Solution').waitFor('Qxf7# is right, with a hint.');

  await tab.press('Progress');
  await tab.frame.getByRole('listitem').filter({ hasText: 'bob' }).waitFor();
  expect(await tab.flaws()).toEqual([]);

  const other = await open('desktop', link);
  await other.sees('That sign-in link has been used');
  expect(await other.flaws()).toEqual([]);

  await tab.press('Settings');
  await tab.sees('Signed in as bob');
  await user
    .click(await user.run(club.general, '/forget').waitFor('Delete everything'), 'Delete everything')
    .waitFor('Done.');
  await tab.press('Deck');
  await tab.sees('You are not signed in.');
});

test("another player's link asks before it switches accounts", async () => {
  const linkFor = async (name) => (await openBoard(club.addMember(name), post)).link;
  const [own, other] = [await linkFor('erin'), await linkFor('<b>finn</b>')];
  const tab = await open('desktop', own);
  await tab.press('Settings');
  for (const [answer, name] of [
    ['Stay as erin', 'erin'],
    ['Switch account', '<b>finn</b>'],
  ]) {
    await tab.page.goto(other);
    await tab.page.getByRole('heading', { name: 'Switch to <b>finn</b>?' }).waitFor();
    expect(await tab.flaws()).toEqual([]);
    await tab.press(answer);
    await tab.press('Settings');
    await tab.sees(`Signed in as ${name}`);
  }

  await tab.page.goto(await linkFor('<b>finn</b>'));
  await tab.page.getByRole('heading', { name: 'Switch to another account?' }).waitFor();
  await tab.sees('a different account with the same name');
  await tab.press('Stay in this account');
});

test('the Activity signs in through Discord, and opens on the puzzle that launched it', async () => {
  const { user, puzzle } = await playerWithPuzzle('carol');
  await user.click((await openBoard(user, puzzle)).reply, 'Open in Discord').acknowledged();
  const tab = await open('phone');
  const { frame, commands } = await launchActivity(tab.page, machine.discord, user, settings.PUBLIC_URL);
  tab.frame = frame;
  await tab.sees('You played Qd1');
  await tab.tapMove('h5f7');
  await tab.sees('Qxf7# is right.');
  await user.click(puzzle, 'Hint').waitFor('Qxf7# is right.');
  await tab.press('See the game');
  await expect
    .poll(() => commands.map(({ cmd }) => cmd))
    .toEqual(['AUTHORIZE', 'AUTHENTICATE', 'OPEN_EXTERNAL_LINK']);

  await user.click((await openBoard(user, post)).reply, 'Open in Discord').acknowledged();
  await tab.page.reload();
  tab.frame = tab.page.frame('activity');
  await tab.sees('You played White.');
});

test('a coach works with three students, until one ends it', () => coachOnTheWeb(club, open));

test('no other site can frame it', async () => {
  const tab = await Tab.open(browser, 'desktop');
  await tab.page.route('https://elsewhere.test/**', (route) =>
    route.request().url().endsWith('/outer')
      ? route.fulfill({ contentType: 'text/html', body: '<iframe src="https://board.test/"></iframe>' })
      : route.abort(),
  );
  await tab.page.route('https://board.test/', async (route) =>
    route.fulfill({ response: await route.fetch({ url: settings.PUBLIC_URL }) }),
  );
  await tab.page.goto('https://elsewhere.test/outer');
  await expect.poll(() => tab.faults.join()).toContain('frame-ancestors');
  await tab.page.context().close();
});

test("a posted review's address is open to anyone, and ends with the post", async () => {
  const { reply } = await openBoard(club.addMember('dave'), post);
  const [address] = /http[^>]+/.exec(reply.text);
  const tab = await open('desktop', address);
  await tab.press(/^Key moments/);
  await tab.sees(/by (White|Black)/);
  expect(await tab.text()).not.toContain('Which side were you?');
  expect(await tab.flaws()).toEqual([]);
  await tab.press('First move');
  await tab.tapMove('a2a3');
  await tab.sees('To ask the engine, sign in');

  post.delete();
  await expect
    .poll(async () => (await fetch(address.replace('/review/share', '/api/shares'))).status)
    .toBe(404);
  await tab.page.reload();
  await tab.sees('That review has been deleted.');
});

test('doctor reaches the running board, and no secret is in the log or a public message', async () => {
  const { stdout } = await machine.run(['doctor'], { env: settings });
  expect(stdout).toMatch(/✓ Web +http\S+ reaches this program/);
  const { code, stderr } = await bot.stop();
  expect(code).toBe(0);
  const messages = machine.discord.interactions.flatMap((each) => each.messages);
  const secrets = messages.flatMap(({ buttons }) =>
    buttons.flatMap(({ url }) => url?.split('#key=')[1] ?? []),
  );
  expect(secrets.length).toBeGreaterThan(3);
  const inPublic = JSON.stringify(
    club.general.botMessages.filter((each) => !each.ephemeral).map(({ text, buttons }) => [text, buttons]),
  );
  expect(secrets.filter((secret) => (stderr + inPublic).includes(secret))).toEqual([]);
});
