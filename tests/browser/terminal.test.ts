import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { afterAll, afterEach, expect, test } from 'vitest';
import { MISSED_MATE, startMachine } from '../../apps/cli/src/testing/program.ts';
import { LASKER_TRAP } from '../gallery/games.ts';
import { launchChromium } from './chromium.ts';
import { Tab } from './tab.ts';

const CHESS960 =
  '[Variant "Chess960"]\n[FEN "bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w KQkq - 0 1"]\n\n1. e4 e5 2. O-O O-O 1/2-1/2';
/** White misses a mate in two: 1. Re8+ Rxe8 2. Rxe8#. */
const BACK_RANK =
  '[White "Ann Lee"]\n[Black "Cy"]\n[FEN "2r3k1/1q3ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1"]\n\n1. h3 h6 0-1';

let tab: Tab;

/** Each address signs in once, and Enter prints the next. */
async function open(device, path = '/', options = {}) {
  tab = await Tab.open(browser, device, options);
  const { value } = await addresses.next();
  program.child.stdin.write('\n');
  await tab.page.goto(value.replace('/#', `${path}#`));
}

async function send(text) {
  await tab.frame.getByRole('textbox', { name: /link, a PGN/ }).fill(text);
  await tab.press('Review');
}

async function expectNoFlaws() {
  for (const colorScheme of ['dark', 'light']) {
    await tab.page.emulateMedia({ colorScheme });
    expect(await tab.flaws()).toEqual([]);
  }
}

const machine = await startMachine();
const program = machine.start(['web', '--no-open', '--port', '0']);
const addresses = createInterface(program.child.stdout)[Symbol.asyncIterator]();
const [browser] = await Promise.all([launchChromium(), program.prints('#key=')]);

afterEach(async () => {
  expect(tab.faults).toEqual([]);
  await tab.page.context().close();
});

afterAll(() => Promise.all([browser.close(), machine.close()]));

test('a newcomer on a narrow phone pastes a game, and solves their own blunder by touch', async () => {
  await open('phone', '/', { viewport: { width: 360, height: 640 } });
  await tab.sees('Turn your blunders into puzzles');
  await expectNoFlaws();
  await send('https://example.org/not-a-game');
  await tab.sees('I found no game there.');
  await send(MISSED_MATE.replace('Nc6', 'Nc5'));
  await tab.control('It was 2... Nc6').waitFor();
  await expectNoFlaws();
  await tab.press('It was 2... Nc6');
  await tab.sees('in place of');
  await tab.press('Open the review');
  await tab.press(/^I played White/);
  await tab.sees('1 puzzle');
  await expectNoFlaws();

  await tab.press(/^Key moments/);
  await tab.sees('Can you find better');
  expect(await tab.text()).not.toContain('Qxf7');
  await tab.press('Retry');
  await tab.tapMove('a2a3');
  await tab.sees('Not a3.');
  expect(await tab.text()).not.toContain('Qxf7');
  await tab.press('Try again');
  await tab.dragMove('h5f7');
  await tab.sees('Yes, Qxf7# is better.');
  await expectNoFlaws();

  await tab.press('First move');
  await tab.press('Train this game');
  await tab.sees('You played Qd1');
  await expectNoFlaws();
  await tab.dragMove('h5h7');
  await tab.sees('Not Qxh7.');
  await expect.poll(() => tab.position()).toMatch(/White: king e1; rooks/);
  await expect.poll(() => tab.position()).toContain('queen h5');
  expect(await tab.men()).toContain('white queen h5');
  expect(await tab.text()).not.toContain('Qxf7');
  await expectNoFlaws();
  await tab.tapMove('h5f7');
  await tab.sees('Qxf7# is right, on another try.');
  await tab.page.reload();
  await tab.press('Show why');
  await expectNoFlaws();
  await tab.press('Next');
  await tab.sees('Done: 0 of 1');
  await expectNoFlaws();
});

test('a username leads to a puzzle of two moves, which is solved without sight of the board', async () => {
  machine.lichess.addGame({ pgn: BACK_RANK, white: 'annlee' });
  await open('desktop', '/games/add');
  await send('annlee');
  await tab.press('Lichess');
  await tab.control('Start training').waitFor();
  await expectNoFlaws();
  await tab.press('Start training');

  const { keyboard } = tab.page;
  const spoken = () => tab.frame.locator('[aria-live]').innerText();
  await expect.poll(spoken).toContain('Find mate in 2.');
  expect(await tab.position()).toContain(
    'White to move. White: king g1; rooks e1, e2; pawns f2, g2, h2. Black: king g8',
  );
  await keyboard.type('Re9\n');
  await tab.frame.getByRole('alert').waitFor();
  await keyboard.type('re8\n');
  await expect.poll(spoken).toContain('The reply is Rxe8.');
  await expect.poll(() => tab.frame.getByRole('textbox').isEditable()).toBe(true);
  await keyboard.type('rook takes e8\n');
  await expect.poll(spoken).toContain('Rxe8# is right.');
  await expectNoFlaws();
  await keyboard.press('Enter');
  await tab.sees('Done: 1 of 1');
});

test('the first puzzle needs under 100 kB of script and style, all from its own origin', async () => {
  await open('phone', '/train?motif=backRankMate');
  await tab.pickUp('e2');
  const loaded = await tab.page.evaluate(() =>
    performance.getEntriesByType('resource').map((entry) => entry.toJSON()),
  );
  const bytes = loaded
    .filter(({ name }) => /\.(js|css)$/.test(name))
    .reduce((sum, each) => sum + each.encodedBodySize, 0);
  console.log(`The first puzzle loads ${bytes} bytes of script and style.`);
  expect(bytes).toBeGreaterThan(20_000);
  expect(bytes).toBeLessThan(100_000);
  expect(new Set(loaded.map(({ name }) => new URL(name).origin))).toEqual(
    new Set([new URL(tab.page.url()).origin]),
  );

  await tab.page.context().setOffline(true);
  await tab.tapSquare('e8');
  await tab.sees('Nothing was lost');
  await expect.poll(() => tab.men()).toContain('white rook e2');
  await tab.page.context().setOffline(false);
  await tab.tapMove('e2e8');
  await tab.sees('Right so far.');
});

test('a file is reviewed, stepped through with no request, and explored with the mouse', async () => {
  await open('desktop', '/games/add');
  await tab.frame
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'game.pgn', mimeType: 'text/plain', buffer: Buffer.from(LASKER_TRAP) });
  await tab.sees('Which side were you?');
  const requests = [];
  tab.page.on('request', (request) => requests.push(request.url()));
  const { keyboard } = tab.page;
  const graph = tab.frame.getByRole('slider');
  const plyShown = async () => Number(await graph.getAttribute('aria-valuenow'));
  await graph.click();
  expect([8, 9]).toContain(await plyShown());
  await keyboard.press('End');
  for (let back = 0; back < 4; back++) await keyboard.press('ArrowLeft');
  await tab.sees('7. Ke2');
  await expect.poll(() => tab.page.url()).toContain('?ply=13');
  // The browser looks its tab's icon up again when the address changes.
  expect(requests.filter((url) => !/^data:|icon\.svg$/.test(url))).toEqual([]);

  await tab.page.reload();
  await tab.dragMove('f2g1');
  await expectNoFlaws();
  await tab.press('knight');
  await tab.sees(/^(Best|Great|Brilliant) · /);
  expect(await tab.men()).toContain('black knight g1');
  await tab.tapMove('h1g1');
  await tab.sees(/^8\. Rxg1/);
  await tab.sees(/^(Best|Excellent|Good|Inaccuracy|Mistake|Blunder) · /);
  await tab.press('Back to game');
  await tab.tapMove('d8d3');
  await tab.press('Show why');
  await tab.frame.locator('.line [aria-current]').waitFor();
  await expectNoFlaws();
  await tab.press('Back to game');
  await expect.poll(() => tab.men()).toContain('black pawn f2');
  expect(await plyShown()).toBe(13);

  await tab.page.goBack();
  await tab.sees('Linked accounts');
});

test('a Chess960 king castles by going onto its rook', async () => {
  await open('phone', '/games/add');
  await send(CHESS960);
  await tab.sees('Which side were you?');
  await tab.tapMove('f1g1');
  await tab.sees('1. O-O');
  expect(await tab.men()).toEqual(
    expect.arrayContaining(['white king g1', 'white rook f1', 'white rook e1']),
  );
});

test('games, the deck, progress and settings can all be used, down to being forgotten', async () => {
  await open('phone', '/games/add');
  await send(`${MISSED_MATE}\n${BACK_RANK}`);
  await tab.sees('2 games reviewed');
  await tab.control(/^Ann Lee 2 games/).waitFor();
  await expectNoFlaws();
  await tab.press('Games');
  await tab.sees('Say which side you played');
  await tab.frame.getByLabel('Time class').selectOption('blitz');
  await tab.page.reload();
  await expect.poll(() => tab.frame.locator('.games li').count()).toBe(1);
  await expectNoFlaws();

  await tab.press('Deck');
  await tab.press(/^4\. Qd1 vs Bob/);
  await expectNoFlaws();
  await tab.press('Drop card');
  await tab.sees('Dropped 1 card.');
  await tab.frame.getByLabel('Status').selectOption('inactive');
  await tab.control(/^4\. Qd1 vs Bob/).waitFor();
  await expectNoFlaws();
  await tab.press(/^4\. Qd1 vs Bob/);
  await tab.press('Restore');
  await tab.sees('Restored 1 card.');

  await tab.press('Progress');
  await tab.sees('What to work on');
  await expectNoFlaws();

  await tab.press('Settings');
  await tab.frame.getByLabel('Most puzzles a day').selectOption('20');
  await tab.press('Export');
  const [download] = await Promise.all([
    tab.page.waitForEvent('download'),
    tab.press('blunderdeck-data.json'),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).players).toMatchObject([
    { id: 'local', dailyCap: 20 },
  ]);
  await expectNoFlaws();
  await tab.press('Forget me');
  await expectNoFlaws();
  await tab.press('Delete everything');
  await tab.sees('Press Enter in the terminal');
  await expectNoFlaws();
});

test('a player who leaves Train on a slow network is not called back by its puzzle', async () => {
  // The address that waits may be from before the player was forgotten.
  await addresses.next();
  program.child.stdin.write('\n');
  await open('phone', '/games/add');
  await send(MISSED_MATE);
  await tab.press(/^I played White/);
  await tab.sees('1 puzzle');
  await tab.page.goto(new URL('/deck', tab.page.url()).href);
  const [puzzle, settings] = [Promise.withResolvers(), Promise.withResolvers()];
  await tab.page.route('**/sittings/resume', (held) => puzzle.promise.then(() => held.continue()));
  await tab.page.route('**/settings*.js', (held) => settings.promise.then(() => held.continue()));
  await Promise.all([tab.page.waitForRequest('**/sittings/resume'), tab.press('Train')]);
  await Promise.all([tab.page.waitForRequest('**/settings*.js'), tab.press('Settings')]);
  puzzle.resolve();
  await tab.sees('Puzzle 1');
  await tab.page.evaluate('new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 50)))');
  settings.resolve();
  await tab.sees('Most puzzles a day');
  expect(new URL(tab.page.url()).pathname).toBe('/settings');
});
