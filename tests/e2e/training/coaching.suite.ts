import { sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { answerTo, labels, tap } from '../gestures.ts';
import { pgnFile, pgnOf, SCHOLARS_MATE } from '../scene.ts';
import { enrol, leave, openLatestReview, openStudent } from './coaching.ts';
import { HUNG_QUEEN, MISSED_FORK, MISSED_MATE } from './lessons.ts';
import { practise } from './members.ts';
import { practice } from './practice.ts';

import { chooseFromOwnReview, dataOf, idOf, noted, said, school } from './school.ts';

const { deal, passTo } = practice;
const GONE = /You do not coach that student|has been deleted|has expired/;

async function rows(query) {
  const result = await practice.world.coach.db.execute(sql.raw(query));
  return result.rows ?? [...result];
}

describe('a coach with three students', () => {
  test('the roster puts those who have stopped first, and keeps up with new games', async () => {
    const { coach, club, hall, ann, ben, cy, post } = await school();
    await passTo(9);
    for (const student of [ann, cy]) await deal(student, MISSED_MATE);
    await practise(cy);
    await practice.world.passHours(15 * 24);
    await practise(ann);
    const file = pgnFile(pgnOf(`${SCHOLARS_MATE}`, { White: 'Rival', Black: 'Ann' }));
    await ann
      .click(await ann.run(hall, '/review', { file }).waitFor('Accuracy on the'), 'I played Black')
      .waitFor(/\d puzzle/);
    await practice.world.tick();
    const roster = await said(coach.run(hall, '/coach'));
    expect(roster).toMatch(
      /3 students, 2 stopped\n💤 \*\*cy\*\* · No practice for 15 days.*💤 \*\*ben\*\* · Has not practised yet\n-# No games yet\n\*\*Ann Novák\*\* · 1 puzzle on 1 day\n-# 🔴\S+ · \d+% accuracy/s,
    );
    await club.addMember('late').click(post, 'Join as a student').waitFor('no longer open');
    expect(await said(ben.run(hall, '/coach'))).not.toMatch(/Ann|students,/);
  });

  test("trying a student's cards changes nothing for either, and all closes with the consent", async () => {
    const { coach, club, hall, ann } = await school();
    for (const lesson of [MISSED_MATE, HUNG_QUEEN]) await deal(ann, lesson);
    const training = async (player) => {
      const { cards, attempts, practiceDays, players } = await dataOf(player);
      return {
        cards,
        attempts,
        practiceDays,
        streak: players[0].streak,
        active: player === ann && players[0].lastActiveAt,
      };
    };
    await practice.world.passHours(1);
    const before = [await training(ann), await training(coach)];
    const cards = await openStudent(coach, hall, ann);
    expect(await tap(coach, cards, 'Cards')).toContain("Ann Novák's cards: 2");
    const trial = await coach.click(cards, 'Try their cards').waitFor("Ann Novák's card");
    expect(labels(trial)).not.toContain('Drop card');
    await tap(coach, trial, 'Hint');
    expect(await tap(coach, trial, 'Solution')).toContain('schedule is unchanged');
    await tap(coach, trial, 'Next');
    await answerTo(coach.forge(trial, idOf(trial, 'Solution').replace('reveal', 'drop')));
    expect([await training(ann), await training(coach)]).toEqual(before);

    const review = await openLatestReview(coach, hall, ann);
    expect(await tap(coach, review, 'Key moments')).toMatch(/by (White|Black)/);
    const itemId = idOf(review, 'Details').split(':')[1];
    expect(await said(coach.forge(review, `claim:${itemId}:black`))).toMatch(GONE);
    const page = await openStudent(coach, hall, ann);
    const open = [page, cards, trial, review].flatMap((message) =>
      message.buttons
        .filter(({ label, disabled }) => !disabled && !/All students|Type it/.test(label))
        .map(({ customId }) => customId),
    );
    expect(open.length).toBeGreaterThan(10);

    const manager = club.addMember('manager', { manager: true });
    const own = await answerTo(manager.run(hall, '/help'));
    for (const id of open)
      expect(await said(manager.forge(own, id)), id).toMatch(/not coach|deleted|someone else's/);
    await leave(ann, hall, coach);
    for (const id of open) expect(await said(coach.forge(review, id)), id).toMatch(GONE);
    expect(JSON.stringify(await dataOf(coach))).not.toMatch(new RegExp(`${ann.id}|Ann`));
  });

  test("trying a student's cards leads to their own games, and to nobody else's", async () => {
    const { coach, club, hall, ann } = await school();
    const choice = await chooseFromOwnReview(coach, hall, MISSED_FORK);
    await noted(coach, coach.click(choice, 'Set for all 3'), '');
    await deal(ann, MISSED_MATE);
    const other = club.addMember('other');
    await enrol(other, hall, ann);
    const cards = await openStudent(other, hall, ann);
    await tap(other, cards, 'Cards');
    const trial = await other.click(cards, 'Try their cards').waitFor("Ann Novák's card");
    const leadsToGame = {};
    for (const _ of [1, 2]) {
      const text = await tap(other, trial, 'Solution');
      leadsToGame[text.includes('Ra8#') ? 'own' : 'borrowed'] = labels(trial).includes('See the game');
      await tap(other, trial, 'Next');
    }
    expect(leadsToGame).toEqual({ own: true, borrowed: false });
  });

  test('/export shows the coaching to both, and /forget by either leaves no trace with the other', async () => {
    const { coach, hall, ann, ben } = await school();
    await deal(ann, MISSED_MATE);
    const choice = await chooseFromOwnReview(coach, hall, MISSED_FORK);
    await noted(coach, coach.click(choice, 'Set for all 3'), 'A secret note');
    const cards = await openStudent(coach, hall, ann);
    await tap(coach, cards, 'Cards', 'Try their cards');
    const [hers, his] = [await dataOf(ann), await dataOf(coach)];
    expect(hers.coachings).toMatchObject([{ coachName: 'alice', studentName: 'Ann Novák', form: {} }]);
    expect(his.coachings.map(({ form }) => form)).toEqual([null, null, null]);
    expect([his.assignments.length, his.proposals.length, his.cards.length]).toEqual([3, 1, 0]);
    expect(JSON.stringify(his)).not.toContain(ann.id);
    expect(his.sittings).toEqual([]);

    const tables = await rows("select tablename from pg_tables where schemaname = 'public'");
    for (const player of [ann, coach]) {
      await tap(player, await answerTo(player.run(hall, '/forget')), 'Delete everything');
      for (const { tablename } of tables)
        expect(
          await rows(`select 1 from ${tablename} each where each::text like '%${player.id}%'`),
          tablename,
        ).toEqual([]);
    }
    await ben.run(hall, '/coach').waitFor('Nobody coaches you');
    const puzzle = await ben.run(hall, '/puzzle').waitFor('Puzzle 1 of 1');
    expect(puzzle.text).not.toMatch(/secret|alice/);
  });
});
