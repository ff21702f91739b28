import { cards, players, practice, puzzles, sites } from '@blunderdeck/db';
import { linesIn, offersIn, puzzleScene, resultScene, summaryScene } from '@blunderdeck/present';
import { addDays, replayLog } from '@blunderdeck/trainer';
import { fsrsPlayerLogs } from '@blunderdeck/trainer/testing';
import { beforeEach, describe, expect, test } from 'vitest';
import { answerPuzzle, listCards, shelveCards, themesOf } from '../index.ts';
import { openClub, type TestPlayer } from '../testing/club.ts';
import { MATE, missedMates, oneError } from '../testing/errors.ts';
import { fitAll, fitIfDue } from './weights.ts';

const VOICE = { strong: String, name: String, toMakeCards: 'review a game.' };

const { coach, at, newPlayer } = await openClub();
let player: TestPlayer;
let day: number;
function sleep(days: number) {
  day += days;
  at(new Date(Date.UTC(2027, 0, day, 12)));
}
beforeEach(() => {
  day = 4;
  sleep(0);
  player = newPlayer();
});

const logOf = async () => practice.logOf(coach.db, (await player.cards())[0].id);
const shelf = async (name, motif?) => listCards(coach, player.actor, name, 0, motif);
const movesOn = (view, uci = MATE) => answerPuzzle(coach, player.actor, view, uci, { movesOn: true });

/** As an engine would have judged it. */
async function refute(uci: string, ...refutation: string[]) {
  for (const { puzzleId } of await player.cards())
    await puzzles.saveVerdict(coach.db, { puzzleId, step: 0, uci }, { correct: false, refutation });
}

describe('the first look', () => {
  test("serves the worst error of each of the latest games before any game's second, and before reviews", async () => {
    await player.errs(8);
    await player.finishes(undefined, () => false);
    sleep(1);
    for (const [variant, losses] of [
      [50, [40, 35]],
      [51, [20, 25]],
      [52, [60, 50]],
    ]) {
      const work = missedMates(variant, ['Kh1', 'Kh8', 'Kg1']);
      work.puzzles = work.puzzles.map((found, index) => ({ ...found, loss: losses[index] }));
      await player.plays(work);
    }
    const served = [];
    for (let view = await player.sits(); served.length < 3; ) {
      view = await movesOn(view);
      served.push(view.previous.found.loss);
    }
    expect(served).toEqual([60, 40, 25]);
  });

  test('retires what is solved at once, until the error is made again', async () => {
    await player.errs();
    const result = await player.answers(await player.sits());
    expect(resultScene(result, VOICE).schedule).toContain('oversight');
    expect(offersIn(result)).not.toContain('easy');
    sleep(60);
    expect(summaryScene(await player.sits(), VOICE).headline).toBe('Nothing more is due today.');
    await player.plays(missedMates(0, ['Kf1']));
    expect(await player.answers(await player.sits())).toMatchObject({ grade: 'good', stage: 'learning' });
  });

  test('takes an error made twice for no oversight', async () => {
    for (const move of ['Kh1', 'Kf1']) await player.plays(missedMates(0, [move]));
    expect(await player.answers(await player.sits())).toMatchObject({ grade: 'good', stage: 'learning' });
  });
});

describe('a sitting', () => {
  test('gives another try at once, graded as the first, and a card found after all does not return', async () => {
    await player.errs(2);
    await refute('e1e2', 'h6');
    const wrong = await movesOn(await player.sits(), 'e1e2');
    expect(wrong).toMatchObject({
      outcome: 'wrong',
      grade: 'again',
      returns: true,
      place: { number: 1, of: 2 },
    });
    expect(Object.keys(linesIn(wrong))).toEqual(['reply']);
    expect(JSON.stringify(resultScene(wrong, VOICE).board)).not.toContain('e8');
    const again = await player.presses(await movesOn(wrong, 'e1e2'), 'retry');
    expect(again).toMatchObject({ kind: 'puzzle', fen: wrong.fen, place: wrong.place });
    const next = await movesOn(again);
    expect(next.previous).toMatchObject({ outcome: 'right', retried: true, grade: 'again', returns: false });
    expect(await movesOn(next)).toMatchObject({ kind: 'summary', tried: 2, solved: 1 });
    expect((await logOf()).map(({ outcome, grade }) => `${outcome} ${grade}`)).toEqual([
      'wrong again',
      'wrong null',
      'right null',
    ]);
  });

  test('moves on after a right answer, and Easy and Drop still reach that card', async () => {
    await player.errs(2);
    await player.finishes(undefined, () => false);
    sleep(1);
    const next = await movesOn(await player.sits());
    expect(next).toMatchObject({ kind: 'puzzle', place: { number: 2, of: 2 }, previous: { grade: 'good' } });
    const easy = await player.presses(next, 'hint', 'easy');
    expect(easy).toMatchObject({ fen: next.fen, previous: { grade: 'easy' } });
    expect(easy.previous.dueInDays).toBeGreaterThan(next.previous.dueInDays);
    expect(await player.presses(easy, 'drop-previous')).toMatchObject({ fen: next.fen, previous: undefined });
    expect((await shelf('inactive')).entries.map(({ fen }) => fen)).toEqual([next.previous.fen]);
  });

  test('drills any selection of cards, and only the themes that there are cards of', async () => {
    await player.errs(4);
    const [, second, third] = await player.cards();
    const drilled = async (choice) => (await player.sits(choice)).place.of;
    expect(await drilled({ cardIds: [second.id, third.id, 0] })).toBe(2);
    expect(
      await drilled({
        errors: [
          { gameId: second.gameId, ply: 3 },
          { gameId: third.gameId, ply: 2 },
        ],
      }),
    ).toBe(1);
    await expect(newPlayer().sits({ cardIds: [second.id] })).rejects.toMatchObject({ code: 'no-cards' });
    expect(await themesOf(coach, player.actor)).toEqual([{ motif: 'backRankMate', count: 4 }]);
    await expect(player.sits({ motif: 'pin' })).rejects.toThrow('You have some on: back-rank mate.');
    expect([(await shelf('new', 'backRankMate')).total, (await shelf('new', 'pin')).total]).toEqual([4, 0]);
  });
});

describe('a card that is passed again and again', () => {
  /** Only castling mates, and the king stays where it is. */
  const castling = () =>
    oneError('4rkr1/4p1p1/8/8/8/8/P5PP/6KR w K - 0 30', ['a3'], ['g1h1'], { mate: 1 }, 'chess960');

  async function passUntil(isReached) {
    sleep((await player.presses(await player.sits(), 'reveal')).dueInDays);
    for (let passes = 0; passes < 12; passes++) {
      const puzzle = await player.sits();
      if (isReached(puzzle)) return { passes, puzzle };
      const result = await player.answers(puzzle, puzzle.solver === 'white' ? 'g1h1' : 'g8h8');
      if (isReached(result)) return { passes, result };
      sleep(result.dueInDays);
    }
    throw new Error('It was never reached.');
  }

  test('comes with the colours swapped, and says so only with its solution', async () => {
    await player.plays(castling());
    await refute('h2h4', 'Rh8');
    const { passes, puzzle } = await passUntil(({ solver }) => solver === 'black');
    expect(passes).toBeGreaterThanOrEqual(2);
    const hinted = await player.presses(puzzle, 'hint', 'hint');
    expect(puzzleScene(hinted, VOICE)).toMatchObject({
      task: 'You played a6 here. Find mate in 1. Black may still castle short.',
      board: { fen: '6kr/p5pp/8/8/8/8/4P1P1/4RKR1 b k - 0 30', orientation: 'black', highlight: 'g8' },
    });
    expect(JSON.stringify(hinted)).not.toMatch(/swap/i);
    await expect(player.answers(hinted, 'g1h1')).rejects.toMatchObject({ code: 'illegal-move' });
    const wrong = await player.answers(hinted, 'h7h5');
    expect(resultScene(wrong, VOICE)).toMatchObject({
      verdict: 'Not h5.',
      refutation: 'The reply is 31. Rh1.',
    });
    expect(resultScene(await player.answers(wrong, 'g8h8'), VOICE)).toMatchObject({
      solution: 'Solution: 30... O-O#',
      lesson:
        'The colours were swapped: you were White in the game, and played a3. On this board, a6 misses O-O#.',
    });
    expect((await logOf()).slice(-2).map(({ move }) => move)).toEqual(['h2h4', 'g1h1']);
  });

  test('is mastered and counted, and can be brought back', async () => {
    await player.plays(castling());
    const { result } = await passUntil(({ stage }) => stage === 'mastered');
    expect(resultScene(result, VOICE).schedule).toContain('Mastered! That makes 1.');
    expect(summaryScene(await player.presses(result, 'next'), VOICE).notes).toContain(
      'Mastered so far: 1 card.',
    );
    sleep(400);
    expect((await player.sits()).kind).toBe('summary');
    await shelveCards(coach, player.actor, [(await shelf('mastered')).entries[0].id], true);
    expect((await player.sits()).kind).toBe('puzzle');
  });
});

test('the job fits weights for the server and for one who forgets fast, monthly, and moves no due day', async () => {
  async function withHistory(logs) {
    const learner = newPlayer();
    await learner.errs();
    const [{ id: _, ...model }] = await learner.cards();
    for (const [index, log] of logs.entries()) {
      const positionKey = `position ${index}`;
      await cards.add(coach.db, { ...model, positionKey, ...replayLog(log) });
      const [{ id: cardId }] = await cards.atPositions(coach.db, learner.id, [positionKey]);
      for (const entry of log)
        await practice.logAttempt(coach.db, { ...entry, cardId, at: new Date(entry.day) });
    }
    await players.update(coach.db, learner.id, { lastPracticeDay: addDays('2027-01-01', 119) });
    return learner;
  }
  const fitOf = async ({ id }) => players.find(coach.db, id);
  const hasty = await withHistory(fsrsPlayerLogs(21, 120, 6));
  await player.errs();
  await player.finishes();
  const before = await hasty.cards();
  sleep(120);
  await sites.saveFact(coach.db, 'weights-fitted', '2027-05-01');
  await expect(fitIfDue(coach, hasty.actor, AbortSignal.abort())).rejects.toThrow('aborted');
  expect((await fitOf(hasty)).fittedOn).toBeNull();
  await fitAll(coach);
  expect(await fitOf(hasty)).toMatchObject({ weights: { length: 21 }, fittedOn: '2027-05-04' });
  expect(await fitOf(player)).toMatchObject({ weights: null, fittedOn: '2027-05-04' });
  expect(await hasty.cards()).toEqual(before);

  const easyInterval = async () => {
    const newcomer = newPlayer();
    for (const move of ['Kh1', 'Kf1']) await newcomer.plays(missedMates(0, [move]));
    return (await newcomer.presses(await newcomer.answers(await newcomer.sits()), 'easy')).dueInDays;
  };
  const byDefault = await easyInterval();
  sleep(30);
  await fitAll(coach);
  expect(await easyInterval()).toBeLessThan(byDefault);
  // They have not practised since.
  expect((await fitOf(hasty)).fittedOn).toBe('2027-05-04');
});
