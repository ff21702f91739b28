import { mean } from '@blunderdeck/trainer';
import { describe, expect, test } from 'vitest';
import {
  acceptProposal,
  coachingHome,
  endCoaching,
  propose,
  puzzleChoices,
  rosterOf,
  setPuzzle,
  statsOf,
} from '../index.ts';
import { openClub } from '../testing/club.ts';
import { missedMates } from '../testing/errors.ts';
import { refreshForms } from './form.ts';

const { coach, newPlayer } = await openClub();

const invitation = async ({ actor }) =>
  (await propose(coach, actor, { name: 'Coach' }, { role: 'coach' })).code;
const accept = ({ actor }, code) => acceptProposal(coach, actor, 'Student', code);
const tooMany = (words) => ({ code: 'too-many', message: expect.stringContaining(words) });

async function pair() {
  const [teacher, student] = [newPlayer(), newPlayer()];
  await accept(student, await invitation(teacher));
  return [teacher, student];
}

describe('the limits', () => {
  test('a coach has 200 students, and of two who ask for the last place one gets it', async () => {
    const teacher = newPlayer();
    const code = await invitation(teacher);
    for (let count = 0; count < 199; count++) await accept(newPlayer(), code);
    const tries = await Promise.allSettled([accept(newPlayer(), code), accept(newPlayer(), code)]);
    expect(tries.flatMap(({ reason }) => reason ?? [])).toMatchObject([tooMany('200 students')]);
    const { entries } = await rosterOf(coach, teacher.actor);
    expect(entries).toHaveLength(200);

    await endCoaching(coach, teacher.actor, entries[0].id);
    await accept(newPlayer(), code);
    expect((await coachingHome(coach, teacher.actor)).students).toBe(200);
  });

  test('a coach has 50 unanswered invitations, and can renew one of them', async () => {
    const { actor } = newPlayer();
    const invite = (id) => propose(coach, actor, { name: 'Coach' }, { role: 'coach', to: { id, name: id } });
    for (let count = 0; count < 50; count++) await invite(`invited-${count}`);
    await expect(invite('another')).rejects.toMatchObject(tooMany('50 people'));
    await invite('invited-0');
    expect((await coachingHome(coach, actor)).sent).toHaveLength(50);
  });

  test('a student has 5 coaches, whoever asks', async () => {
    const [student, sixth] = [newPlayer(), newPlayer()];
    for (let count = 0; count < 5; count++) await accept(student, await invitation(newPlayer()));
    await expect(accept(student, await invitation(sixth))).rejects.toMatchObject(tooMany('5 coaches'));
    const to = { id: sixth.id, name: 'Coach' };
    const { code } = await propose(coach, student.actor, { name: 'Student' }, { role: 'student', to });
    await expect(accept(sixth, code)).rejects.toMatchObject(tooMany('5 coaches'));
    expect((await coachingHome(coach, student.actor)).coaches).toHaveLength(5);
  });

  test("20 of a coach's puzzles wait for a student, and a try makes room", async () => {
    const [teacher, student] = await pair();
    const set = async (variant) => {
      const place = { kind: 'play', id: (await teacher.plays(missedMates(variant))).playId };
      const { puzzles } = await puzzleChoices(coach, teacher.actor, place);
      return setPuzzle(coach, teacher.actor, place, { puzzleId: puzzles[0].id, note: '' });
    };
    for (let variant = 0; variant < 20; variant++) expect((await set(variant)).setFor).toEqual(['Student']);
    expect(await set(20)).toMatchObject({ setFor: [], full: ['Student'] });
    expect(await student.cards()).toHaveLength(20);
    await student.answers(await student.sits());
    expect((await set(20)).setFor).toEqual(['Student']);
  });
});

test("the roster has a trend from 15 games, and the first weakness of the student's own stats", async () => {
  const [teacher, student] = await pair();
  let played = 0;
  async function play(count, { careful = false, ending } = {}) {
    for (const last = played + count; played < last; played++) {
      const work = missedMates(1000 + played, ['Kh1', 'Kh8']);
      if (careful) work.analysis.positions[0].score = { cp: 0 };
      const playedAt = `2026-12-${String(played + 1).padStart(2, '0')}`;
      await student.plays({
        ...work,
        game: { ...work.game, playedAt, ending },
        ...(careful && { puzzles: [] }),
      });
    }
    await refreshForms(coach);
    return (await rosterOf(coach, teacher.actor)).entries[0];
  }

  const early = await play(4);
  const careless = early.games[0].accuracy;
  expect(early.accuracy).toEqual({ lately: expect.closeTo(careless) });
  expect(early.weakness).toBeUndefined();

  const { accuracy, games } = await play(10, { careful: true, ending: 'timeout' });
  const careful = games[0].accuracy;
  expect(careful).toBeGreaterThan(careless + 20);
  expect(accuracy).toEqual({ lately: expect.closeTo(careful) });

  const entry = await play(1);
  const lately = mean([...Array(9).fill(careful), careless]);
  const before = mean([...Array(4).fill(careless), careful]);
  expect(entry.accuracy).toEqual({ lately: expect.closeTo(lately), change: expect.closeTo(lately - before) });
  const { weaknesses } = (await statsOf(coach, student.actor)).diagnosis;
  expect(weaknesses.map(({ type }) => type)).toContain('timeouts');
  expect(entry.weakness).toEqual(weaknesses[0]);
});
