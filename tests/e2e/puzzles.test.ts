import { exportPlayer } from '@blunderdeck/coach';
import { describe, expect, test } from 'vitest';
import { answerTo, labels, tap } from './gestures.ts';
import { MISSED_MATE, TWELVE_MATES, usePractice } from './practice.ts';

const practice = usePractice();
const { newPlayer, deal, typeAt, passTo } = practice;

const HUNG_QUEEN = { moves: 'e4 e5 Nf3 Qh4', side: 'Black' };
const FREE_QUEEN = { moves: 'Qd2', startFen: '2k5/8/2K5/8/3Q4/8/8/8 w - - 0 60', side: 'White' };
const UNDERPROMOTION = {
  moves: 'fxg1=Q',
  startFen: 'rnbqk1nr/ppp2ppp/8/4P3/1BP5/8/PP2KpPP/RN1Q1BNR b kq - 1 7',
  side: 'Black',
};
const MISSED_FORK = { moves: 'h3', startFen: 'r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 w - - 0 30', side: 'White' };
const MATE_IN_TWO = {
  moves: 'a3',
  startFen: '1rb2r2/5pkP/3p4/q1n5/6P1/1BP2P2/P2Q4/1K1R2NR w - - 0 23',
  side: 'White',
};
/** Qxf1# is missed, and taking the queen instead is mated. */
const POISONED_QUEEN = { moves: 'Rg8', startFen: '3r3k/6pp/3Q4/1q6/8/4P3/6PP/5R1K b - - 0 1', side: 'Black' };

async function open(lesson, { inDm = false } = {}) {
  const { player, club, hall } = await newPlayer(lesson);
  const puzzle = await player.run(inDm ? player.dm : hall, '/puzzle').waitFor('Puzzle 1');
  return { player, club, hall, puzzle };
}

async function attemptsOf(player) {
  const files = await exportPlayer(practice.world.coach, player.id);
  const { attempts } = JSON.parse(files.find(({ name }) => name.endsWith('.json')).text);
  return attempts.map(({ outcome, grade }) => `${outcome} ${grade}`);
}

async function fillIn(player, puzzle, move) {
  return answerTo(await player.submit(player.click(puzzle, 'Type it'), { 'Type your move': move }));
}

describe('tapping', () => {
  test("two taps answer a puzzle from the opponent's side, and the result teaches it", async () => {
    const { player, puzzle } = await open(HUNG_QUEEN);
    expect(puzzle.ephemeral).toBe(true);
    expect(puzzle.text).toContain(
      "You played Qh4. How does it lose?\n**White to move** (your opponent's side)",
    );
    expect(puzzle.pictures[0].alt).toContain("from White's side");

    const result = await tap(player, puzzle, 'Knight f3', 'h4');
    expect(result).toMatch(
      /Nxh4 is right.*3\. Nxh4.*You were Black in the game\. Qh4 .*queen.*hanging piece/s,
    );
    expect(puzzle.buttons.find(({ url }) => url).url).toMatch(/lichess\.org\/\w{8}.*#4$/);
    expect(await tap(player, puzzle, 'Next')).toMatch(/1 of 1 solved.*1 day · 10 points/s);
    expect(await attemptsOf(player)).toEqual(['right good']);
  });

  test("a queen's 27 squares all fit, in the board's order, with a way back and a way to stop", async () => {
    const { player } = await newPlayer(FREE_QUEEN);
    await player.run(player.dm, '/daily', { hour: 0 }).waitFor('are on');
    const puzzle = await player.dm.waitFor('Find mate in 1');
    await tap(player, puzzle, 'King c6', 'Back', 'Queen d4');
    const squares = labels(puzzle).slice(0, 27);
    expect(squares.join()).toMatch(/^([a-h][1-8],?){27}$/);
    expect(squares).toEqual(squares.toSorted());
    expect(labels(puzzle).slice(27)).toEqual(['Back', 'Stop DMs']);
    expect(await tap(player, puzzle, 'h8')).toContain('Qh8# is right');
    await tap(player, puzzle, 'Stop DMs');
  });

  test('nothing gives the answer away', async () => {
    const { player, puzzle } = await open(MISSED_MATE);
    const shown = () =>
      JSON.stringify([puzzle.current.components, puzzle.pictures.map(({ name, alt }) => [name, alt])]);
    expect(shown()).not.toMatch(/a8/);
    expect(labels(puzzle).slice(0, 5)).toEqual(['King e1', 'Rook a1', 'Rook h1', 'Bishop d2', 'Pawn b2']);

    await tap(player, puzzle, 'Rook a1');
    const squares = puzzle.buttons.filter(({ label }) => label !== 'Back');
    const shapes = squares.map(
      ({ label, customId, style }) => `${customId.replace(new RegExp(`${label}$`), '')} ${style}`,
    );
    expect(new Set(shapes).size).toBe(1);
    expect(squares.map(({ label }) => label).join(' ')).toBe('a2 a3 a4 a5 a6 a7 a8 b1 c1 d1');
    expect(puzzle.text + puzzle.pictures[0].alt).not.toMatch(/a8/);
    const form = await player.click(await answerTo(player.click(puzzle, 'Back')), 'Type it').waitForForm();
    expect(JSON.stringify(form)).not.toMatch(/a8/);
  });

  test('a promotion asks for its piece, whether tapped or typed', async () => {
    const { player, puzzle } = await open(UNDERPROMOTION);
    expect(await tap(player, puzzle, 'Pawn f2', 'g1')).toContain('Promote on g1');
    expect(labels(puzzle)).toEqual(['Queen', 'Rook', 'Bishop', 'Knight', 'Back']);
    await tap(player, puzzle, 'Back');
    expect((await fillIn(player, puzzle, 'fxg1')).text).toContain('Promote on g1');
    expect(await attemptsOf(player)).toEqual([]);
    expect(await tap(player, puzzle, 'Knight')).toContain('fxg1=N+ is right');
  });

  test('the bot replies until the gain is plain', async () => {
    const { player, puzzle } = await open(MISSED_FORK);
    expect(puzzle.text).toContain('You played h3 here. Find better.');
    expect(await tap(player, puzzle, 'Knight d5', 'c7')).toMatch(/Right so far\. The reply is K/);
    expect(await attemptsOf(player)).toEqual([]);
    expect(await tap(player, puzzle, 'Knight c7', 'a8')).toMatch(
      /Nxa8 is right.*In your game, h3.*Theme: fork/s,
    );
  });

  test("a mate other than the bot's own passes", async () => {
    const outcomes = [];
    for (const square of ['g5', 'h6']) {
      const { player, puzzle } = await open(MATE_IN_TWO);
      outcomes.push(
        /Right so far|is right.*Also good/s
          .exec(await tap(player, puzzle, 'Queen d2', square))?.[0]
          .slice(0, 8),
      );
    }
    expect(outcomes.toSorted()).toEqual(['Right so', 'is right']);
  });

  test('a wrong answer shows its refutation, hides the solution, and returns once, ungraded', async () => {
    const { player, puzzle } = await open(POISONED_QUEEN);
    const result = await tap(player, puzzle, 'Rook d8', 'd6');
    expect(result).toContain('**Not Rxd6.** The reply is 2. Rf8#.');
    expect(result).toMatch(/\|\|Solution: .*\|\|\n.*one more try.*tomorrow/s);
    expect(labels(puzzle)).not.toContain('That was easy');
    expect(await tap(player, puzzle, 'Next')).toContain('One more try');
    expect(await tap(player, puzzle, 'Solution', 'Next')).toContain('0 of 1 solved');
    expect(await attemptsOf(player)).toEqual(['wrong again', 'revealed null']);
  });

  test('a winning move that misses the mate is not called a loss', async () => {
    const { player, puzzle } = await open(MISSED_MATE);
    expect(await tap(player, puzzle, 'Bishop d2', 'c3')).toContain('Bxc3 still wins, but there is better');
  });
});

describe('typing', () => {
  test('the form forgives spelling, and what it cannot read is no attempt', async () => {
    const { player, hall, puzzle } = await open(MISSED_MATE);
    for (const typed of ['--', 'nc3', '@everyone **hi**']) {
      const refusal = await fillIn(player, puzzle, typed);
      expect(refusal).not.toBe(puzzle);
      expect(refusal.text).toContain('did not count');
      expect(refusal.text).not.toMatch(/@everyone|\*\*hi/);
    }
    expect(await attemptsOf(player)).toEqual([]);

    const read = [];
    for (const typed of ['O-O', '0-0', 'o-o', 'e1g1', 'e1h1', 'bxc3', 'Bxc3', 'ra8']) {
      const drill = await player.run(hall, '/puzzle', { theme: 'forced mate' }).waitFor('Puzzle 1');
      read.push(/\*\*(?:Not )?([\w#-]+)/.exec((await fillIn(player, drill, typed)).text)[1]);
    }
    expect(read.join(' ')).toBe('O-O O-O O-O O-O O-O bxc3 Bxc3 Ra8#');
  });

  test('a whole sitting can be typed in the DM, in one message', async () => {
    const { player, puzzle } = await open(UNDERPROMOTION, { inDm: true });
    await (await typeAt(player, puzzle, 'Qh9')).waitForReply('did not count');
    await typeAt(player, puzzle, 'Hint');
    await puzzle.waitFor('💡');
    await typeAt(player, puzzle, 'fxg1');
    await puzzle.waitFor('Promote on g1');
    await typeAt(player, puzzle, 'fxg1=n');
    await puzzle.waitFor('is right');
    await (await typeAt(player, puzzle, 'e5')).waitForReply('is answered');
    await typeAt(player, puzzle, 'next');
    await puzzle.waitFor('1 of 1 solved');
    await player.say(player.dm, 'e5').waitForReply('/puzzle');
    expect(player.dm.botMessages.filter(({ replyTo }) => !replyTo)).toEqual([puzzle]);
    expect(await attemptsOf(player)).toEqual(['hinted hard']);
  });

  test("a typed move goes to the DM's open puzzle, and never to a private or a finished one", async () => {
    const { player, hall, puzzle: elsewhere } = await open(MISSED_MATE);
    await player.say(player.dm, 'Rh3').waitForReply('/puzzle');
    expect(await attemptsOf(player)).toEqual([]);

    const puzzle = await player.run(player.dm, '/puzzle').waitFor('Puzzle 1');
    await practice.world.passHours(1);
    const drill = await player.run(player.dm, '/puzzle', { theme: 'forced mate' }).waitFor('Puzzle 1');
    await tap(player, drill, 'Rook a1', 'a8', 'Next');
    await player.run(hall, '/puzzle').waitFor('Puzzle 1');
    await typeAt(player, puzzle, 'Ra8');
    await puzzle.waitFor('Ra8# is right');
    expect(elsewhere.history).toHaveLength(1);
  });

  test('a typed move brings back a puzzle whose message is gone', async () => {
    const { player, puzzle } = await open(MISSED_MATE, { inDm: true });
    puzzle.delete();
    await typeAt(player, puzzle, 'Ra8');
    await player.dm.waitFor('Ra8# is right');
  });
});

describe('the other buttons', () => {
  test('a hint gives the theme, then the piece, and makes a right answer Hard', async () => {
    const { player, puzzle } = await open(HUNG_QUEEN);
    expect(await tap(player, puzzle, 'Hint')).toMatch(/hanging piece\.\n/);
    expect(await tap(player, puzzle, 'Hint')).toContain('piece on f3');
    expect(puzzle.pictures[0].alt).toContain('Ringed square: f3');
    expect(puzzle.buttons.find(({ label }) => label.startsWith('Hint')).disabled).toBe(true);
    await tap(player, puzzle, 'Knight f3', 'h4');
    expect(labels(puzzle)).not.toContain('That was easy');
    expect(await attemptsOf(player)).toEqual(['hinted hard']);
  });

  test('Easy puts the card further off', async () => {
    const { player, puzzle } = await open(MISSED_MATE);
    const days = (text) => Number(/back in (\d+) days/.exec(text)[1]);
    const good = days(await tap(player, puzzle, 'Rook a1', 'a8'));
    expect(days(await tap(player, puzzle, 'That was easy'))).toBeGreaterThan(good);
    expect(labels(puzzle)).not.toContain('That was easy');
    expect(await attemptsOf(player)).toEqual(['right easy']);
  });

  test('a dropped card is gone until /cards restores it', async () => {
    const { player, hall, puzzle } = await open(MISSED_MATE);
    expect(await tap(player, puzzle, 'Drop card')).toMatch(/Card dropped.*no puzzles/s);
    const shelf = await player.run(hall, '/cards', { show: 'inactive' }).waitFor('Rh2 vs Bob · dropped');
    expect((await answerTo(player.choose(shelf, 'Rh2'))).text).toContain('Restored 1 card');
    await player.run(hall, '/puzzle').waitFor('You played Rh2');
  });

  test('a card that keeps lapsing is set aside', async () => {
    const { player, hall } = await newPlayer(MISSED_MATE);
    let result = '';
    for (let day = 0; day < 15 && !result.includes('set it aside'); day++) {
      result = await tap(player, await player.run(hall, '/puzzle').waitFor('Puzzle 1'), 'Solution');
      await passTo(9);
    }
    await player.run(hall, '/cards', { show: 'inactive' }).waitFor('Bob · set aside');
    expect(result).toContain('set it aside');
  });

  test('the plan stops short of the deck, and More goes on', async () => {
    const { player, puzzle } = await open(TWELVE_MATES);
    for (let number = 1; number <= 5; number++) {
      expect(puzzle.text).toContain(`Puzzle ${number} of 5`);
      await tap(player, puzzle, 'Rook e1', 'e8', 'Next');
    }
    expect(puzzle.text).toMatch(/5 of 5 solved.*come tomorrow/s);
    expect(await tap(player, puzzle, 'More')).toContain('Puzzle 6 of 10');
  });

  test('a drill earns nothing and leaves the card due', async () => {
    const { player, hall } = await newPlayer(HUNG_QUEEN);
    await player.run(hall, '/puzzle', { theme: 'skewer' }).waitFor('no cards on this theme');
    const drill = await player.run(hall, '/puzzle', { theme: 'hanging piece' }).waitFor('Puzzle 1 of 1');
    expect(await tap(player, drill, 'Knight f3', 'h4')).toContain('practice');
    expect(await tap(player, drill, 'Next')).toContain('no points');
    await player.run(hall, '/leaderboard').waitFor('Nobody is on this board');
    expect(await tap(player, drill, "Today's puzzles")).toContain('You played Qh4');
  });

  test('a double click counts once, on every button', async () => {
    const { player, puzzle } = await open(TWELVE_MATES);
    const twice = (label) =>
      Promise.all([player.click(puzzle, label), player.click(puzzle, label)].map(answerTo));
    await twice('Hint');
    expect(puzzle.text).not.toContain('piece on e1');
    for (const label of ['Rook e1', 'e8', 'Next', 'Solution', 'Next', 'Drop card']) await twice(label);
    expect(await attemptsOf(player)).toEqual(['hinted hard', 'revealed again']);
    await player.run(player.dm, '/cards').waitFor('In your deck: 11');
  });

  test("another person's buttons do nothing", async () => {
    const { player, club, hall, puzzle } = await open(MISSED_MATE);
    const bob = club.addMember('bob');
    // No puzzle is ever public, so Bob's own message is given Alice's buttons.
    const stolen = await bob.run(hall, '/puzzle').waitFor('no puzzles');
    stolen.edit(puzzle.current, { parse: [] });
    for (const label of ['Rook a1', 'Hint', 'Solution', 'Drop card'])
      expect(await tap(bob, stolen, label)).toContain("someone else's puzzle");
    expect((await fillIn(bob, stolen, 'Ra8')).text).toContain("someone else's puzzle");

    const shelf = await player.run(hall, '/cards').waitFor('In your deck: 1');
    stolen.edit(shelf.current, { parse: [] });
    await answerTo(bob.choose(stolen, 'Rh2'));
    await player.run(hall, '/cards').waitFor('In your deck: 1');
    expect(await attemptsOf(player)).toEqual([]);
  });

  test('a player who has only installed the app trains in private, wherever they are', async () => {
    const player = practice.world.discord.addUser('nomad');
    await deal(player, MISSED_MATE);
    player.hasInstalledApp = true;
    const puzzle = await player.run(player.startGroupDm(), '/puzzle').waitFor('Puzzle 1');
    expect(puzzle.ephemeral).toBe(true);
    expect(await tap(player, puzzle, 'Rook a1', 'a8', 'Next', 'DM me daily')).toContain('are on');
    await player.say(player.dm, 'Stop!').waitForReply('are off');
  });

  test('buttons work days later and after a restart, and say so once they have expired', async () => {
    const { player, puzzle } = await open(MISSED_MATE, { inDm: true });
    await tap(player, puzzle, 'Rook a1');
    await practice.world.passHours(5 * 24);
    await practice.world.restart();
    expect(await tap(player, puzzle, 'a8')).toContain('Ra8# is right');
    await practice.world.passHours(100 * 24);
    expect(await tap(player, puzzle, 'Next')).toContain('expired');
  });
});

describe('progress', () => {
  test('/cards pages, drops several at once, names no answer and shows no debt', async () => {
    const { player, hall, puzzle } = await open(TWELVE_MATES);
    await tap(player, puzzle, 'Solution');
    const list = async () => {
      const shelf = await player.run(hall, '/cards').waitFor('Page 1 of 2');
      return { shelf, text: `${shelf}${await tap(player, shelf, 'Next')}` };
    };
    expect((await list()).text).toContain('back tomorrow');
    await practice.world.passHours(20 * 24);
    const { shelf, text } = await list();
    expect(text).toContain('learning');
    expect(text).not.toMatch(/due|Re8|mate/);
    const both = shelf.menus[0].options.map(({ label }) => label);
    expect((await answerTo(player.choose(shelf, both))).text).toMatch(/Dropped 2 cards.*In your deck: 10/s);
    expect(await tap(player, shelf, 'Dropped and set aside')).toContain('set aside: 2');
  });

  test('/stats starts empty, then says what repeats and offers its drill', async () => {
    const { player, hall } = await newPlayer();
    const empty = await player.run(hall, '/stats').waitFor('After 5 more games');
    expect(empty.ephemeral).toBe(true);
    for (const lesson of [TWELVE_MATES, MISSED_MATE, HUNG_QUEEN, FREE_QUEEN, MISSED_FORK])
      await deal(player, lesson);
    await tap(player, await player.run(hall, '/puzzle').waitFor('Puzzle 1'), 'Solution');
    const stats = await player.run(hall, '/stats').waitFor('share one theme: **back-rank mate**');
    expect(stats.pictures[0].alt).toMatch(/treak:? 1\b/);
    expect(await tap(player, stats, 'Drill')).toContain('Puzzle 1 of 10');
  });
});
