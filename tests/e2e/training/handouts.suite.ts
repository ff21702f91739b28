import { describe, expect, test } from 'vitest';
import { answerTo, tap } from '../gestures.ts';
import { FOOLS_MATE, pgnFile, pgnOf, SCHOLARS_MATE } from '../scene.ts';
import { practice } from './practice.ts';

import { dataOf, idOf, noticeAt, said, school } from './school.ts';

describe('handing out games', () => {
  test("a club night's games go to those who played them, and either side can undo that", async () => {
    const { coach, hall, ann, ben, cy } = await school();
    const file = pgnFile(
      pgnOf(SCHOLARS_MATE, { White: 'Ben', Black: 'Novak, Ann' }),
      pgnOf(FOOLS_MATE, { White: 'Cyril Smith', Black: 'Novak, Ann' }, '0-1'),
    );
    await coach.run(coach.dm, '/review', { file }).waitFor('2 games reviewed');
    const sheet = await answerTo(coach.run(hall, '/coach'));
    await tap(coach, sheet, 'Hand out games');
    await coach.choose(sheet, 'Ben vs Novak, Ann').waitFor('2 games, matches Ann Novák');
    expect(await tap(coach, sheet, 'Hand out to 2 matched')).toContain('Handed out 3 games.');
    const handCyril = async (student) => {
      await coach.choose(sheet, 'Cyril Smith').waitFor('Which student');
      return said(coach.choose(sheet, student.name));
    };
    expect(await handCyril(cy)).toContain('handed to cy');
    await practice.world.settled();
    await ann.run(hall, '/puzzle').waitFor('You played Nf6');
    await cy.run(cy.dm, '/puzzle').waitFor('You played g4');

    await coach.choose(sheet, 'Cyril Smith').waitFor('Which student');
    await tap(coach, sheet, 'Take back');
    await cy.run(hall, '/games').waitFor('no games');
    expect(await handCyril(cy)).toContain('Handed out 1 game.');

    const notice = await noticeAt(ben, hall, '**alice** handed you 1 game');
    await tap(ben, notice, 'Not mine');
    await coach.choose(sheet, 'Ben').waitFor('Which student');
    expect(await said(coach.choose(sheet, 'ben'))).toContain('Handed out 0 games. Passed over 1');
    await ben.run(hall, '/games').waitFor('no games');
  });

  test.each(['Take back', 'Not mine'])(
    'a handed game that the student claims after %s is beyond the coach',
    async (undoing) => {
      const { coach, hall, ann } = await school();
      const file = pgnFile(pgnOf(SCHOLARS_MATE, { White: 'Rival', Black: 'Novak, Ann' }));
      await coach.run(coach.dm, '/review', { file }).waitFor('Accuracy on the');
      const sheet = await answerTo(coach.run(hall, '/coach'));
      await tap(coach, sheet, 'Hand out games');
      await coach.choose(sheet, 'Rival vs Novak, Ann').waitFor('matches Ann Novák');
      await tap(coach, sheet, 'Hand out to 1 matched');
      await practice.world.settled();
      await coach.choose(sheet, 'Novak, Ann').waitFor('Which student');
      const takeBack = idOf(sheet, 'Take back');
      const notice = await noticeAt(ann, hall, 'handed you 1 game');
      await (undoing === 'Take back' ? tap(coach, sheet, undoing) : tap(ann, notice, undoing));

      const review = await ann.run(hall, '/review', { file }).waitFor('Accuracy on the');
      await ann.click(review, 'I played Black').waitFor(/\d puzzle/);
      expect(await said(coach.forge(sheet, takeBack))).not.toContain('handed to');
      expect(await dataOf(ann)).toMatchObject({
        plays: [{ claimed: true }],
        cards: [{ status: 'active' }],
        handouts: [],
      });
    },
  );
});
