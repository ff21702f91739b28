import { positionKey } from '@blunderdeck/chess';
import {
  type AnalysisRow,
  type Card,
  cards,
  type Db,
  games,
  homework,
  type Play,
  type Player,
  type PuzzleRow,
  plays,
  practice,
  puzzles,
} from '@blunderdeck/db';
import { puzzlesFor } from '@blunderdeck/engine/puzzles';
import { latestDay, localDay, playerToday } from '@blunderdeck/trainer';
import type { Coach } from '../coach.ts';
import { queueConfirmation } from '../reviews/lanes.ts';
import { rebuildMemory, refreshStreak } from '../training/record.ts';

/** What a card takes from the error that it shows. */
type Origin = Pick<Card, 'puzzleId' | 'gameId' | 'loss' | 'gap' | 'motif' | 'erredOn' | 'borrowed'>;

export function originOf(
  { id, found }: Pick<PuzzleRow, 'id' | 'found'>,
  gameId: number,
  erredOn: string,
): Origin {
  const { puzzle, loss, motif = puzzle.motif } = found;
  return {
    puzzleId: id,
    gameId,
    loss,
    gap: puzzle.gap ?? null,
    motif: motif ?? null,
    erredOn,
    borrowed: false,
  };
}

export function isConfirmedFor(row: AnalysisRow, trainsMistakes: boolean): boolean {
  return row.confirmed === 'mistakes' || (row.confirmed === 'blunders' && !trainsMistakes);
}

/** A play's errors, by position. */
async function errorsIn(db: Db, player: Player, play: Play, mistakes: boolean): Promise<Map<string, Origin>> {
  const erredOn = localDay(play.playedAt, player.timeZone);
  const { game } = await games.get(db, play.gameId);
  return new Map(
    (await puzzles.ofAnalysis(db, play.analysisId))
      .filter(({ found }) => puzzlesFor(game, [found]).length > 0)
      .filter(({ found }) => found.color === play.color && (mistakes || found.label !== 'mistake'))
      .map((row) => [positionKey(row.found.puzzle.steps[0].fen), originOf(row, play.gameId, erredOn)]),
  );
}

/** The error has come up again: its card is due, unless this is only an undone claim being made again. */
async function dealAgain(
  tx: Db,
  player: Player,
  play: Play,
  card: Card,
  origin: Origin,
  now: Date,
): Promise<void> {
  const day = playerToday(player, now);
  if (card.status === 'withdrawn') {
    await cards.update(tx, card.id, { ...origin, status: 'active', pooledOn: day });
    if (card.gameId === play.gameId) return;
  } else {
    await cards.update(tx, card.id, {
      status: card.status === 'dropped' ? 'dropped' : 'active',
      erredOn: latestDay(card.erredOn, origin.erredOn),
      pooledOn: day,
      timesErred: card.timesErred + 1,
      ...(card.borrowed && { ...origin, timesErred: 1, wasBorrowed: true }),
    });
  }
  await practice.logAttempt(tx, { cardId: card.id, at: now, day, outcome: 'repeated', playId: play.id });
  await rebuildMemory(tx, card.id);
}

/** Makes cards of a play's errors, or has its puzzles confirmed first. The caller holds both locks. */
export async function dealCards(
  coach: Coach,
  tx: Db,
  player: Player,
  play: Play,
  row: AnalysisRow,
  mistakes: boolean = player.trainsMistakes,
): Promise<Play> {
  if (!isConfirmedFor(row, mistakes)) {
    await queueConfirmation(coach, tx, row, { background: row.background, claimed: true });
    return plays.update(tx, play.id, { cardState: 'waiting' });
  }
  const now = coach.now();
  const errors = await errorsIn(tx, player, play, mistakes);
  const held = await cards.atPositions(tx, player.id, [...errors.keys()]);
  for (const [key, origin] of errors) {
    // Dealt while the game was unfinished, or before mistakes were asked for.
    if (play.cardKeys?.includes(key)) continue;
    const card = held.find((each) => each.positionKey === key);
    if (card) await dealAgain(tx, player, play, card, origin, now);
    else
      await cards.add(tx, {
        ...origin,
        playerId: player.id,
        positionKey: key,
        pooledOn: playerToday(player, now),
      });
  }
  await refreshStreak(tx, player, now);
  return plays.update(tx, play.id, {
    cardKeys: [...new Set([...(play.cardKeys ?? []), ...errors.keys()])],
    cardState: 'dealt',
  });
}

/** Set by a coach or kept from a club's puzzle, so the player has it whichever games are theirs. */
async function isGiven(db: Db, card: Card): Promise<boolean> {
  return card.wasBorrowed || (await homework.latestNote(db, card.id)) !== undefined;
}

/** Takes back all that a play did to the player's cards. One that has been tried keeps its log. */
export async function takeBackCards(coach: Coach, tx: Db, player: Player, play: Play): Promise<void> {
  await practice.dropRepeatsIn(tx, play.id);
  for (const card of await cards.atPositions(tx, player.id, play.cardKeys ?? [])) {
    const others = (await plays.giving(tx, player.id, card.positionKey)).filter(({ id }) => id !== play.id);
    const origin = others[0] && (await errorsIn(tx, player, others[0], true)).get(card.positionKey);
    const untouched = !card.hinted && (await practice.logOf(tx, card.id)).length === 0;
    if (origin) await cards.update(tx, card.id, { ...origin, timesErred: others.length });
    else if (await isGiven(tx, card)) await cards.update(tx, card.id, { borrowed: true, timesErred: 1 });
    else if (untouched) await cards.remove(tx, card.id);
    else await cards.update(tx, card.id, { status: 'withdrawn' });
    await rebuildMemory(tx, card.id);
  }
  await refreshStreak(tx, player, coach.now());
}
