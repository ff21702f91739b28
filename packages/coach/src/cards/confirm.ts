import { analyses, type Db, type JobRun, players, plays, puzzles } from '@blunderdeck/db';
import { findPuzzles, type GamePuzzle } from '@blunderdeck/engine/puzzles';
import type { Engines } from '@blunderdeck/engine/uci';
import type { Coach } from '../coach.ts';
import { MOST_INTERRUPTIONS } from '../reviews/analyse.ts';
import { dealCards, isConfirmedFor } from './deal.ts';

/** Stores an analysis's puzzles, and gives their cards to everyone who was waiting for them. */
export async function storePuzzles(
  coach: Coach,
  tx: Db,
  analysisId: number,
  found: GamePuzzle[],
  mistakes: boolean,
): Promise<void> {
  const row = await analyses.lock(tx, analysisId);
  if (!row) return;
  await puzzles.save(tx, analysisId, found);
  const confirmed = mistakes || row.confirmed === 'mistakes' ? 'mistakes' : 'blunders';
  await analyses.update(tx, analysisId, { confirmed });
  for (const { id, playerId } of await plays.awaitingCards(tx, analysisId)) {
    const player = await players.lock(tx, playerId);
    const play = await plays.find(tx, id);
    if (player && play?.claimed) await dealCards(coach, tx, player, play, { ...row, confirmed });
  }
}

export async function confirmPuzzles(
  coach: Coach,
  engines: Engines,
  analysisId: number,
  priority: 'live' | 'background',
  { interruptions, signal }: JobRun,
): Promise<void> {
  const row = await analyses.find(coach.db, analysisId);
  const stored = await analyses.gameOf(coach.db, analysisId);
  if (!row?.analysis || !stored || interruptions > MOST_INTERRUPTIONS) return;
  const waiting = await plays.awaitingCards(coach.db, analysisId);
  const claimants = await Promise.all(waiting.map((play) => players.find(coach.db, play.playerId)));
  const mistakes = claimants.some((player) => player?.trainsMistakes);
  const ready = isConfirmedFor(row, mistakes);
  if (ready && waiting.length === 0) return;
  const found = ready
    ? []
    : (await findPuzzles(stored.game, row.analysis, engines, { mistakes, priority, signal })).puzzles;
  await coach.database.transaction((tx) => storePuzzles(coach, tx, analysisId, found, mistakes));
}
