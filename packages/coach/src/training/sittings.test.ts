import { playLine } from '@blunderdeck/chess';
import { practice } from '@blunderdeck/db';
import { replayLog } from '@blunderdeck/trainer';
import * as fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { listCards, shelveCards, statsOf, undoClaim, viewSitting } from '../index.ts';
import { openClub, type TestPlayer } from '../testing/club.ts';
import { missedMates, oneError } from '../testing/errors.ts';

const { coach, at, newPlayer } = await openClub();
const onDay = (day) => at(new Date(Date.UTC(2027, 0, day, 12)));
const logOf = (card) => practice.logOf(coach.db, card.id);
let player: TestPlayer;
beforeEach(() => {
  onDay(4);
  player = newPlayer();
});

test('a puzzle gives nothing away until hints are asked for: the motif, then the piece', async () => {
  await player.errs();
  const view = await player.sits();
  expect(view).toMatchObject({
    task: { kind: 'find', played: { san: 'Kh1' }, mateIn: 1 },
    place: { number: 1, of: 1 },
  });
  expect(JSON.stringify(view)).not.toMatch(/e1|e8|back/i);
  const hinted = await player.presses(view, 'hint');
  expect(hinted.hint).toEqual({ theme: 'backRankMate', isDanger: false });
  expect(await player.presses(hinted, 'hint')).toMatchObject({ hint: { square: 'e1' } });
});

test('a right answer is Good, and can be raised to Easy once', async () => {
  await player.errs();
  await player.presses(await player.sits(), 'reveal');
  onDay(5);
  const good = await player.answers(await player.sits());
  expect(good).toMatchObject({
    outcome: 'right',
    grade: 'good',
    found: { puzzle: { line: ['Re8#'] } },
    returns: false,
  });
  const easy = await player.presses(good, 'easy', 'easy');
  expect(easy.grade).toBe('easy');
  expect(easy.dueInDays).toBeGreaterThan(good.dueInDays);
});

test('a hint makes it Hard even in another message, and Hard cannot be raised', async () => {
  await player.errs();
  await player.presses(await player.sits(), 'hint');
  const result = await player.answers(await player.sits());
  expect(await player.presses(result, 'easy')).toMatchObject({ outcome: 'hinted', grade: 'hard' });
});

test('a failure is Again, and its card returns once at the end, ungraded', async () => {
  await player.errs(2);
  const failed = await player.presses(await player.sits(), 'reveal');
  expect(failed).toMatchObject({ grade: 'again', dueInDays: 1, returns: true });
  const again = await player.presses(await player.answers(await player.presses(failed, 'next')), 'next');
  expect(again).toMatchObject({ kind: 'puzzle', fen: failed.fen, place: undefined });
  expect(await player.presses(again, 'reveal', 'next')).toMatchObject({
    kind: 'summary',
    tried: 2,
    solved: 1,
  });
  expect((await logOf((await player.cards())[0])).map(({ grade }) => grade)).toEqual(['again', null]);
});

test('a longer puzzle replies to each move, and is graded at its end', async () => {
  const work = oneError('3r2k1/5ppp/8/8/8/8/4R3/4R1K1 w - - 0 1', ['Kh1'], ['e2e8'], { mate: 2 });
  const { puzzle } = work.puzzles[0];
  const [, { fen, ...reply }] = playLine(work.game.startFen, ['e2e8', 'd8e8']);
  puzzle.steps = [
    { ...puzzle.steps[0], reply },
    { fen, score: { mate: 1 }, answers: ['e1e8'] },
  ];
  await player.plays(work);
  const second = await player.answers(await player.presses(await player.sits(), 'hint'), 'e2e8');
  expect(second).toMatchObject({ fen, task: { reply: { san: 'Rxe8' }, mateIn: 1 } });
  expect(await logOf((await player.cards())[0])).toEqual([]);
  expect(await player.answers(second)).toMatchObject({ grade: 'hard' });
});

test("an illegal move, or someone else's, is refused and not logged", async () => {
  await player.errs();
  const view = await player.sits();
  await expect(player.answers(view, 'e1a8')).rejects.toMatchObject({ code: 'illegal-move' });
  await expect(newPlayer().answers(view)).rejects.toMatchObject({ code: 'not-your-sitting' });
  await expect(newPlayer().presses(view, 'reveal')).rejects.toMatchObject({ code: 'not-your-sitting' });
  expect(await logOf((await player.cards())[0])).toEqual([]);
});

test('double clicks count once, and the same card in two messages is graded once', async () => {
  await player.errs(3);
  const [one, other] = [await player.sits(), await player.sits()];
  const [result] = await Promise.all([
    player.answers(one),
    player.answers(one),
    player.presses(one, 'reveal'),
    player.answers(other),
  ]);
  const log = await logOf((await player.cards())[0]);
  expect([log.length, log.filter(({ grade }) => grade).length]).toEqual([2, 1]);
  const [next, doubled] = await Promise.all([player.presses(result, 'next'), player.presses(result, 'next')]);
  expect(doubled).toEqual(next);
  expect(next.place).toEqual({ number: 2, of: 3 });
});

test("a result left for days leads on to that day's plan, with its failed card served once", async () => {
  await player.errs(2);
  const failed = await player.presses(await player.sits(), 'reveal');
  onDay(9);
  expect(await viewSitting(coach, player.actor)).toMatchObject({ kind: 'result', dueInDays: 0 });
  const resumed = await player.presses(failed, 'next');
  expect(resumed).toMatchObject({ place: { number: 1, of: 2 } });
  expect(await player.finishes(resumed)).toMatchObject({ tried: 2, solved: 2, pointsToday: 10 });
  expect((await logOf((await player.cards())[0])).map(({ grade }) => grade)).toEqual(['again', 'good']);
});

test('a puzzle whose game was undone gives way to the next', async () => {
  const { playId } = await player.plays(missedMates(99));
  const view = await player.sits();
  await player.errs();
  await undoClaim(coach, player.actor, playId);
  const next = await player.answers(view);
  expect(next.kind).toBe('puzzle');
  expect(next.fen).not.toBe(view.fen);
});

test('the plan stops at the cap, and More serves five others', async () => {
  await player.errs(17);
  const summary = await player.finishes();
  expect(summary).toMatchObject({ tried: 10, hasMore: true, nextInDays: 1 });
  expect(await player.finishes(await player.presses(summary, 'more'))).toMatchObject({
    tried: 15,
    pointsToday: 10,
  });
  const { dueSoon } = await statsOf(coach, player.actor);
  expect(dueSoon.slice(0, 3).map(({ count }) => count)).toEqual([0, 2, 0]);
});

test('a short day is finished by its last due card, whether that is answered or dropped', async () => {
  await player.errs(3);
  const points = async () => (await practice.daysSince(coach.db, player.id, '2027-01-01'))[0].points;
  const second = await player.presses(await player.answers(await player.sits()), 'next');
  expect(second.place).toEqual({ number: 2, of: 3 });
  const third = await player.presses(second, 'drop');
  expect([third.place, await points()]).toEqual([{ number: 2, of: 2 }, 7]);
  expect(await player.presses(third, 'drop')).toMatchObject({
    kind: 'summary',
    pointsToday: 10,
    hasMore: false,
  });
});

test("a large deck's forecast fills each day to the cap", async () => {
  await player.errs(36);
  await player.sets({ cap: 5 });
  const { dueSoon } = await statsOf(coach, player.actor);
  expect(dueSoon.map(({ count }) => count)).toEqual([5, 5, 5, 5, 5, 5, 5]);
});

test('a drill earns and schedules nothing, but an answer seen in it is not then passed', async () => {
  await player.errs();
  const drilled = await player.finishes(await player.sits({ motif: 'backRankMate' }), () => false);
  expect(drilled).toMatchObject({ practiceOnly: true, pointsToday: 0, streak: 0 });
  expect((await player.cards())[0].dueDay).toBeNull();
  expect(await player.answers(await player.sits())).toMatchObject({ outcome: 'right', grade: 'again' });
  await expect(player.sits({ motif: 'fork' })).rejects.toMatchObject({ code: 'no-cards' });
});

test('a card that keeps lapsing is set aside, a button drops one, and either can be restored', async () => {
  await player.errs();
  const setAside = [];
  for (let day = 4; day < 10; day++) {
    onDay(day);
    setAside.push((await player.presses(await player.sits(), 'reveal')).setAside);
  }
  expect(setAside).toEqual([false, false, false, false, false, true]);
  onDay(10);
  expect(await player.sits()).toMatchObject({ kind: 'summary', streak: 6, nextInDays: undefined });
  const [card] = (await listCards(coach, player.actor, 'inactive', 0)).entries;
  await shelveCards(coach, newPlayer().actor, [card.id], true);
  expect((await player.cards())[0].status).toBe('set-aside');
  await shelveCards(coach, player.actor, [card.id], true);
  const failed = await player.presses(await player.sits(), 'reveal');
  expect(failed.setAside).toBe(false);
  expect(await player.presses(failed, 'drop')).toMatchObject({ kind: 'summary' });
  expect((await player.cards())[0].status).toBe('dropped');
});

test('after anything a player does, each card agrees with its log and each day with its attempts', async () => {
  const steps = [
    'answer',
    'answer',
    'reveal',
    'hint',
    'next',
    'next',
    'next',
    'easy',
    'more',
    'retry',
    'sleep',
    'sleep',
    'repeat',
    'undo',
    'west',
    'east',
  ];
  const life = await fc.sample(fc.constantFrom(...steps), { seed: 6, numRuns: 120 });
  await player.errs(6);
  let [view, day, claim] = [await player.sits(), 4, undefined];
  for (const [index, step] of life.entries()) {
    if (step === 'sleep') onDay(++day);
    else if (step === 'repeat')
      claim = await player.plays(missedMates(index % 3, [['Kf1', 'Kf2', 'Kg2'][day % 3]]));
    else if (step === 'undo') await undoClaim(coach, player.actor, claim?.playId ?? 0);
    else if (step === 'west' || step === 'east')
      await player.sets({ timeZone: step === 'west' ? '-12' : '+14' });
    else view = await (step === 'answer' ? player.answers(view) : player.presses(view, step));
  }
  const graded = [];
  for (const card of await player.cards()) {
    const log = await logOf(card);
    expect(card).toMatchObject(replayLog(log) ?? { dueDay: null });
    const days = log.filter(({ grade }) => grade).map((attempt) => attempt.day);
    expect(days).toEqual([...new Set(days)].sort());
    graded.push(...days);
  }
  expect(graded.length).toBeGreaterThan(6);
  const tallies = await practice.daysSince(coach.db, player.id, '2027-01-01');
  expect(tallies.flatMap((tally) => Array(tally.graded).fill(tally.day))).toEqual(graded.sort());
});
