import { setDaily, undoClaim } from '@blunderdeck/coach';
import { describe, expect, test } from 'vitest';
import { labels, tap } from '../gestures.ts';
import { leave, openLatestReview, openStudent } from './coaching.ts';
import { MISSED_FORK, MISSED_MATE, TWELVE_MATES } from './lessons.ts';
import { practise } from './members.ts';
import { practice } from './practice.ts';
import { chooseFromOwnReview, dataOf, idOf, noted, said, school } from './school.ts';
import { attemptsOf, fillIn } from './sittings.ts';

const { deal, passTo } = practice;

async function undoOnlyClaim(player) {
  await undoClaim(practice.world.coach, { playerId: player.id }, (await dataOf(player)).plays[0].id);
}

describe('a set puzzle', () => {
  test('a set puzzle comes first, inside the cap, with its note, and the coach sees who solved it', async () => {
    const { coach, hall, ann, ben, cy } = await school();
    await deal(ann, TWELVE_MATES);
    await setDaily(practice.world.coach, { playerId: ann.id }, { cap: 5 });
    const choice = await chooseFromOwnReview(coach, hall, MISSED_FORK);
    const set = await noted(coach, coach.click(choice, 'Set for all 3'), 'Knights **love** @everyone');
    expect(set.text).toContain('Set for Ann Novák, ben, cy.');
    expect((await noted(coach, coach.choose(choice, 'ben'), '')).text).toBe('Already waiting for ben.');

    const puzzle = await ann.run(hall, '/puzzle').waitFor('Puzzle 1 of 5');
    expect(puzzle.text).toMatch(/Set by alice:\*\* Knights \\\*\\\*love/);
    expect(puzzle.text).not.toContain('You played');
    await fillIn(ann, puzzle, 'Nc7+');
    await fillIn(ann, puzzle, 'Nxa8');
    expect(puzzle.text).toMatch(/In the game,.*Puzzle 2 of 5/s);
    await practise(ben);
    expect(await tap(coach, set, 'Who solved it')).toMatch(
      /30\\?\. h3 in.*Solved: Ann Novák\n.*Missed: ben\n.*Not tried yet: cy/s,
    );
    expect((await dataOf(cy)).assignments).toMatchObject([{ note: 'Knights **love** @everyone' }]);
  });

  test("a student's own game can be set for them alone, and comes back though it had retired", async () => {
    const { coach, hall, ann, ben } = await school();
    await deal(ann, MISSED_MATE);
    await fillIn(ann, await ann.run(hall, '/puzzle').waitFor('Puzzle 1'), 'Ra8#');
    const cards = await openStudent(coach, hall, ann);
    expect(await tap(coach, cards, 'Cards')).not.toContain('Rh2');
    await coach.choose(cards, 'Solved at first sight: 1').waitFor('Rh2');
    const review = await openLatestReview(coach, hall, ann);
    const choice = await coach.click(review, 'Set a puzzle').waitFor('for them alone');
    expect([labels(choice), choice.menus]).toEqual([['Set for Ann Novák'], []]);
    const [, itemId, puzzleId] = idOf(choice, 'Set for Ann Novák').split(':');
    const bensId = idOf(await openStudent(coach, hall, ben), 'Remove student').split(':')[1];
    expect(
      (await noted(coach, coach.forge(choice, `ask-note:${itemId}:${puzzleId}:${bensId}`), '')).text,
    ).toContain('cannot be set');
    const own = await chooseFromOwnReview(coach, hall, MISSED_FORK);
    const ownItem = idOf(own, 'Set for all 3').split(':')[1];
    expect((await noted(coach, coach.forge(own, `ask-note:${ownItem}:${puzzleId}`), '')).text).toContain(
      'not from this review',
    );
    expect(
      (await noted(coach, coach.forge(choice, `ask-note:${itemId}:${puzzleId}`), 'Again')).text,
    ).toContain('Set for Ann Novák.');
    expect((await dataOf(ben)).cards).toEqual([]);

    await passTo(practice.world.now().getUTCHours());
    expect(await said(ann.run(hall, '/puzzle'))).toMatch(/Again.*You played Rh2/s);
    expect(await attemptsOf(ann)).toEqual(['right good', 'repeated null']);
  });

  test.each(['before', 'after'])('a puzzle set %s a claim outlasts its Undo, with its note', async (when) => {
    const { coach, hall, ann } = await school();
    const choice = await chooseFromOwnReview(coach, hall, MISSED_FORK);
    const set = () => noted(coach, coach.click(choice, 'Set for all 3'), 'Look for forks');
    if (when === 'before') await set();
    await deal(ann, MISSED_FORK);
    if (when === 'after') await set();
    await undoOnlyClaim(ann);
    expect((await dataOf(ann)).cards).toMatchObject([{ status: 'active', borrowed: true }]);
    const puzzle = await said(ann.run(hall, '/puzzle'));
    expect(puzzle).toContain('Look for forks');
    expect(puzzle).not.toContain('You played');
  });

  test('a borrowed card that was studied outlasts a claim and its Undo, with no coach left', async () => {
    const { coach, hall, ann } = await school();
    const choice = await chooseFromOwnReview(coach, hall, MISSED_FORK);
    await noted(coach, coach.click(choice, 'Set for all 3'), '');
    await practise(ann);
    await leave(ann, hall, coach);
    const [{ stage, dueDay }] = (await dataOf(ann)).cards;
    await deal(ann, MISSED_FORK);
    expect((await dataOf(ann)).cards).toMatchObject([{ borrowed: false }]);
    await undoOnlyClaim(ann);
    expect((await dataOf(ann)).cards).toMatchObject([{ status: 'active', borrowed: true, stage, dueDay }]);
  });
});
