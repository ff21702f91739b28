import { describe, expect, test } from 'vitest';
import { answerTo, tap } from '../gestures.ts';
import { leave, openStudent } from './coaching.ts';
import { MISSED_FORK } from './lessons.ts';
import { practice } from './practice.ts';

import { idOf, newsFor, noticeAt, said, school } from './school.ts';

const { deal } = practice;

describe('consent to coaching', () => {
  test('an invitation sends nothing, is mentioned once, and gives no access until it is accepted', async () => {
    const { coach, hall, ann, ben } = await school({ enrolled: false });
    await deal(ann, MISSED_FORK);
    await coach.run(hall, '/coach', { invite: ann }).waitFor('can now accept');
    expect(await said(coach.run(hall, '/coach'))).not.toContain('1 student');
    const notice = await noticeAt(ann, hall, 'invites you');
    expect(notice.ephemeral).toBe(true);
    await coach.run(hall, '/coach', { invite: ann }).waitFor('can now accept');
    expect(await newsFor(ann)).toBeUndefined();
    expect(ann.dm.messages).toEqual([]);

    const terms = await ann.click(notice, 'Read more').waitFor('username alice');
    expect(terms.text).toMatch(/All your games.*weaknesses.*cards.*practised.*end it at any time/s);
    for (const other of [ben, coach]) {
      const own = await answerTo(other.run(hall, '/help'));
      expect(await said(other.forge(own, idOf(terms, 'Accept')))).toMatch(/no longer open|your own/);
    }
    await tap(ann, terms, 'Accept');
    expect(await said(ann.run(hall, '/coach'))).toMatch(/Who sees your games.*alice, since/s);
    expect(await said(coach.run(hall, '/coach'))).toMatch(/1 student\n.*Ann Novák/);
  });

  test('a student reads the terms before offering, and hears when the coach accepts', async () => {
    const { coach, hall, ben } = await school({ enrolled: false });
    const terms = await ben.run(hall, '/coach', { offer: coach }).waitFor('Your coach will see');
    expect(await said(coach.run(hall, '/coach'))).not.toContain('asks you');
    await tap(ben, terms, 'Agree and ask');
    const home = await coach.run(hall, '/coach').waitFor('asks you to coach them');
    await coach
      .click(await answerTo(coach.click(home, 'Read more')), 'Accept')
      .waitFor('You now coach **ben');
    await noticeAt(ben, hall, 'has accepted');
    await ben.run(hall, '/coach', { invite: ben }).waitFor('other than yourself');
    await coach.run(hall, '/coach', { invite: ben }).waitFor('already begun');
  });

  test('whoever was declined cannot ask again, even after /forget, until they are asked', async () => {
    const { coach, hall, ann } = await school({ enrolled: false });
    await coach.run(hall, '/coach', { invite: ann }).waitFor('can now accept');
    await tap(ann, await answerTo(ann.run(hall, '/coach')), 'Decline');
    await tap(coach, await answerTo(coach.run(hall, '/forget')), 'Delete everything');
    await coach.run(hall, '/coach', { invite: ann }).waitFor('cannot ask again');
    expect(
      await tap(coach, await answerTo(coach.run(hall, '/coach', { offer: ann })), 'Agree and ask'),
    ).toContain('cannot ask again');
    await tap(ann, await answerTo(ann.run(hall, '/coach', { offer: coach })), 'Agree and ask');
    await coach.run(hall, '/coach').waitFor('asks you to coach them');
  });

  test('an open invitation is closed to a student who was removed, and to all once withdrawn', async () => {
    const { coach, club, hall, ben, cy, post } = await school();
    await tap(coach, await openStudent(coach, hall, ben), 'Remove student', 'Stop coaching');
    await ben.click(post, 'Join as a student').waitFor('no longer open');
    await leave(cy, hall, coach);
    await cy.click(post, 'Join as a student').waitFor('Your coach will see');
    const home = await answerTo(coach.run(hall, '/coach'));
    await tap(coach, home, 'Invitations and coaches');
    await coach.choose(home, 'Your open invitation').waitFor('Withdrawn');
    await club.addMember('late').click(post, 'Join as a student').waitFor('no longer open');
  });
});
