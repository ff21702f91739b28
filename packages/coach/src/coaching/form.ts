import { setTimeout } from 'node:timers/promises';
import { coaching, type Db } from '@blunderdeck/db';
import type { DiagnosisView, StudentForm } from '@blunderdeck/present';
import { mean } from '@blunderdeck/trainer';
import type { Coach } from '../coach.ts';
import { diagnosisOf, recentPlays } from '../progress/weaknesses.ts';
import type { Coaching } from './access.ts';

const TREND_GAMES = { most: 10, least: 5 };
const STUDENTS_A_TICK = 100;
/** Between students, so that the thread is left mostly to the players. */
const REST_MS = 10;

/** `accuracies` are oldest first. A few games give a level, and no trend. */
function accuracyTrend(accuracies: number[]): StudentForm['accuracy'] {
  if (accuracies.length === 0) return undefined;
  const { most, least } = TREND_GAMES;
  const lately = mean(accuracies.slice(-most));
  const before = accuracies.slice(-2 * most, -most);
  return { lately, change: before.length >= least ? lately - mean(before) : undefined };
}

/** Works out the student's weaknesses, and keeps what the roster shows of them. */
export async function refreshForm(db: Db, { id, studentId, changes }: Coaching): Promise<DiagnosisView> {
  const played = await recentPlays(db, studentId);
  const diagnosis = await diagnosisOf(db, studentId, played);
  const form: StudentForm = {
    accuracy: accuracyTrend(played.flatMap(({ summary }) => summary.accuracy ?? [])),
    weakness: diagnosis.weaknesses[0],
  };
  await coaching.update(db, id, { form, formAt: changes });
  return diagnosis;
}

/** For the students whose games have changed. One that fails waits for their next game, and holds up nobody. */
export async function refreshForms({ db, log }: Coach): Promise<void> {
  for (const stale of await coaching.withStaleForm(db, STUDENTS_A_TICK)) {
    await refreshForm(db, stale).catch((err) => {
      log.warn({ err, coachingId: stale.id }, "could not work out a student's form");
      return coaching.update(db, stale.id, { formAt: stale.changes });
    });
    await setTimeout(REST_MS);
  }
}
