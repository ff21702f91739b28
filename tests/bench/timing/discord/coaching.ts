import { answerTo, tap } from '../../../e2e/gestures.ts';
import type { Visit } from '../club.ts';
import { REVIEWED, untilIdle } from '../club.ts';
import { SCHOLARS_MATE, unseenGame } from '../material.ts';
import { Hands } from './hands.ts';

/** The player is the student. */
export async function beCoached(visit: Visit): Promise<void> {
  const { user, coach, hall } = visit;
  const [me, they] = [new Hands(visit), new Hands(visit, coach)];
  await they.run('/coach', { invite: user }, { shows: 'can now accept' });
  const terms = await me.press('Coaching', await me.run('/coach'), 'Read more');
  await me.press('Coaching', terms, 'Accept', { shows: 'now coaches you' });

  const screen = await they.do('Coach: the roster', () => coach.run(hall, '/coach'));
  await they.pick('Coach: a student', screen, 'open-student');
  await they.press('Coach', screen, 'Cards');
  await they.press('Coach', screen, 'Try their cards');
  await tap(coach, screen, 'Back');
  await they.press('Coach', screen, 'Games');
  const review = await they.pick("Coach: a student's review", screen, 'student-review', { kind: 'picture' });
  const choice = await they.press('Coach', review, 'Set a puzzle');
  const set = await they.do('Coach: setting it', () =>
    coach.submit(coach.click(choice, /^Set for/), { 'Your note': 'Look again.' }),
  );
  await they.press('Coach', set, 'Who solved it');

  await coach.run(coach.dm, '/review', { game: unseenGame(SCHOLARS_MATE).pgn }).waitFor(REVIEWED);
  const sheet = await answerTo(coach.run(hall, '/coach'));
  await they.press('Coach', sheet, 'Hand out games');
  await they.pick('Coach: who played them', sheet, 'open-sheet');
  await answerTo(coach.choose(sheet, 'Bob'));
  await they.pick('Coach: handing one out', sheet, 'hand-out');
  await untilIdle(visit.site);
  await answerTo(coach.choose(sheet, 'Bob'));
  await they.press('Coach', sheet, 'Take back');

  const home = await user.run(hall, '/coach').waitFor('### Coaching');
  await me.do('Coaching: ending it', () => user.click(home, `End with ${coach.name}`));
}
