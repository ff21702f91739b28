import type { CoachingHome, GamePage, HandoutSheet, PuzzleChoices, Roster } from '@blunderdeck/present';
import { untilIdle, type Visit } from '../club.ts';
import { SCHOLARS_MATE, unseenGame } from '../material.ts';
import { Browser } from './browser.ts';
import { addGame } from './reviews.ts';

/** The player is the student. */
export async function beCoached(visit: Visit, me: Browser): Promise<void> {
  const they = await Browser.of(visit, visit.coach);
  const { code } = await they.ask<{ code: string }>('Coach: an invitation', 'POST /coaching/proposals', {});
  await me.ask('Coaching: its terms', `GET /coaching/proposals/${code}`);
  await me.ask('Coaching: accepting', `POST /coaching/proposals/${code}`, {});
  await they.ask('Coach: closing it', `DELETE /coaching/proposals/${code}`);

  const { roster } = await they.ask<CoachingHome & { roster: Roster }>('Coach: the roster', 'GET /coaching');
  const coachingId = roster.entries[0]?.id;
  const student = `/coaching/students/${coachingId}`;
  await visit.time('Coach: a student', 'tap', () =>
    Promise.all([they.send(`GET ${student}`), they.send(`GET ${student}/consent`)]),
  );
  await they.ask('Coach: their cards', `GET ${student}/cards`);
  await they.ask('Coach: trying them', `POST ${student}/try`, {});
  const { entries } = await they.ask<GamePage>('Coach: their games', `GET ${student}/games`);
  const source = `/coaching/puzzles/play/${entries[0]?.playId}`;
  const { puzzles } = await they.ask<PuzzleChoices>("Coach: a game's puzzles", `GET ${source}`);
  await they.ask('Coach: setting one', `POST ${source}`, { puzzleId: puzzles[0]?.id, note: 'Look again.' });
  await they.ask('Coach: who solved it', 'GET /coaching/puzzles');

  const sheet = `/coaching/sheets/${(await addGame(they, unseenGame(SCHOLARS_MATE).pgn)).requestId}`;
  await they.ask('Coach: games to hand out', 'GET /coaching/sheets');
  const { players } = await they.ask<HandoutSheet>('Coach: who played them', `GET ${sheet}`);
  const seat = players.find(({ name }) => name === 'Bob')?.seat;
  await they.ask('Coach: matching names', `POST ${sheet}/matches`, {});
  await they.ask('Coach: handing one out', `POST ${sheet}/hand`, { ...seat, coachingId });
  await untilIdle(visit.site);
  const { handed } = await me.ask<{ handed: object[] }>('Coaching', 'GET /coaching');
  await me.ask('Coaching: keeping it', 'POST /coaching/handed', { ...handed[0], keep: true });
  await they.ask('Coach: taking it back', `POST ${sheet}/take-back`, seat);
  await me.ask('Coaching: ending it', `DELETE /coaching/consents/${coachingId}`);
}
