import {
  type AnalysisRow,
  type Card,
  cards,
  type Db,
  type Play,
  type Player,
  plays,
  practice,
  puzzles,
} from '@blunderdeck/db';
import { positionKey } from '@blunderdeck/engine/game';
import { playerToday } from '@blunderdeck/trainer';
import type { Coach } from '../coach.ts';
import { rebuildMemory, refreshStreak } from '../training/record.ts';

export function isConfirmedFor(row: AnalysisRow, trainsMistakes: boolean): boolean {
  return row.confirmed === 'mistakes' || (row.confirmed === 'blunders' && !trainsMistakes);
}

async function repeatError(tx: Db, card: Card, today: string, now: Date): Promise<void> {
  if (card.status === 'withdrawn') return cards.update(tx, card.id, { status: 'active' });
  await cards.update(tx, card.id, { erredOn: today, timesErred: card.timesErred + 1 });
  if (card.dueDay === null) return;
  await practice.logAttempt(tx, { cardId: card.id, at: now, day: today, outcome: 'repeated' });
  await rebuildMemory(tx, card.id);
}

/** Makes cards of a play's errors, or has its puzzles confirmed first. The caller holds both locks. */
export async function dealCards(
  coach: Coach,
  tx: Db,
  player: Player,
  play: Play,
  row: AnalysisRow,
): Promise<Play> {
  if (!isConfirmedFor(row, player.trainsMistakes)) {
    // Ahead of puzzles that nobody has claimed.
    const queue = row.background ? 'confirm-background' : 'confirm-live';
    await coach.jobs.send(tx, queue, { analysisId: row.id }, { priority: 1 });
    return play;
  }
  const today = playerToday(player, coach.now());
  const own = new Map(
    (await puzzles.ofAnalysis(tx, row.id))
      .filter(
        ({ found }) => found.color === play.color && (player.trainsMistakes || found.label !== 'mistake'),
      )
      .map((puzzle) => [positionKey(puzzle.found.puzzle.steps[0].fen), puzzle]),
  );
  const held = await cards.atPositions(tx, player.id, [...own.keys()]);
  for (const [key, { id, found }] of own) {
    const card = held.find((each) => each.positionKey === key);
    if (card) await repeatError(tx, card, today, coach.now());
    else {
      await cards.add(tx, {
        playerId: player.id,
        positionKey: key,
        puzzleId: id,
        gameId: play.gameId,
        loss: found.loss,
        motif: found.puzzle.motif,
        erredOn: today,
      });
    }
  }
  await refreshStreak(tx, player, coach.now());
  return plays.update(tx, play.id, { cardKeys: [...own.keys()] });
}

/** Takes back the cards that only this play gave. One that has been tried keeps its log. */
export async function takeBackCards(coach: Coach, tx: Db, player: Player, play: Play): Promise<void> {
  for (const card of await cards.atPositions(tx, player.id, play.cardKeys ?? [])) {
    if (await plays.anotherGave(tx, play, card.positionKey)) {
      await cards.update(tx, card.id, { timesErred: Math.max(1, card.timesErred - 1) });
    } else if ((await practice.logOf(tx, card.id)).length === 0) await cards.remove(tx, card.id);
    else await cards.update(tx, card.id, { status: 'withdrawn' });
  }
  await refreshStreak(tx, player, coach.now());
}
