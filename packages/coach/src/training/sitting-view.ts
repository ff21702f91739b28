import { fenAfter, sideToMove } from '@blunderdeck/chess';
import { type Db, deck, type Player, type SittingRow } from '@blunderdeck/db';
import type { GamePuzzle } from '@blunderdeck/engine/puzzles';
import {
  type Hint,
  type PuzzleView,
  type ResultView,
  type SittingView,
  type SummaryView,
  taskAt,
} from '@blunderdeck/present';
import { moveUrl } from '@blunderdeck/sources';
import { currentStreak, daysBetween, planNeeds, playerToday } from '@blunderdeck/trainer';
import { describeTry } from '../club/answers.ts';
import { coachingOn } from '../coaching/in-sittings.ts';
import { lastMoveBefore } from './last-move.ts';
import { mirrored } from './mirror.ts';
import { type OnTable, onTable } from './on-table.ts';
import { type DayPlan, planFor } from './record.ts';
import { type Current, type SittingState, stateOf } from './sitting-state.ts';

export interface Table {
  tx: Db;
  player: Player;
  state: SittingState;
  now: Date;
  /** The day's plan, if it has been worked out since the last change to the cards. */
  plan?: DayPlan;
  /** The card that the turn found on the board, as it was then. It comes with its game, so it is read once. */
  opened?: OnTable;
}

/** With what its turn has read already. */
export type PlannedSitting = SittingRow & Pick<Table, 'plan' | 'opened'>;

async function planOn({ tx, player, now, plan }: Table): Promise<DayPlan> {
  return plan ?? planFor(tx, player, now);
}

async function cardsAfter(table: Table, cardId: number): Promise<number> {
  const { source } = table.state;
  if (source.kind === 'club') return 0;
  if ('cardIds' in source) return source.cardIds.length;
  const { planned, available } = await planOn(table);
  const others = (list: { id: number }[]): number => list.filter(({ id }) => id !== cardId).length;
  return source.kind === 'plan' ? others(planned) : Math.min(source.left, others(available));
}

async function placeOf(table: Table, current: Current): Promise<PuzzleView['place']> {
  if (current.retry) return undefined;
  const number = Math.max(1, table.state.tried + (current.result || current.firstTry ? 0 : 1));
  return { number, of: number + (await cardsAfter(table, current.cardId)) };
}

function hintOf({ puzzle, motif }: GamePuzzle, answer: string, hints: Current['hints']): Hint | undefined {
  if (hints === 0) return undefined;
  return {
    theme: puzzle.motif ?? motif,
    isDanger: !puzzle.motif,
    square: hints === 2 ? answer.slice(0, 2) : undefined,
  };
}

async function summaryOf(table: Table): Promise<SummaryView> {
  const { tx, player, state, now } = table;
  const today = playerToday(player, now);
  const plan = await planOn(table);
  const firstDue = await deck.firstDueDay(tx, player.id, planNeeds(today));
  return {
    kind: 'summary',
    tried: state.tried,
    solved: state.solved,
    practiceOnly: state.source.kind === 'drill',
    streak: currentStreak(player, now),
    pointsToday: plan.tally.points,
    mastered: await deck.countMastered(tx, player.id),
    hasRetired: await deck.hasRetired(tx, player.id),
    hasMore: plan.available.length > 0,
    nextInDays:
      firstDue === null ? undefined : Math.max(plan.planned.length > 0 ? 0 : 1, daysBetween(today, firstDue)),
  };
}

/** A sitting is stored in its cards' own colours, and swapped only here. None for a card that has gone. */
async function describeCard(table: Table, current: Current): Promise<PuzzleView | ResultView | undefined> {
  const { tx, player, state, now, opened } = table;
  const full = opened?.card?.id === current.cardId ? opened : await onTable(tx, player.id, state, current);
  if (!full) return undefined;
  const own = {
    found: full.found,
    lastMove: lastMoveBefore(full.found, full.game, current.step),
    before:
      current.step === 0
        ? { fen: fenAfter(full.game, full.found.ply - (full.found.kind === 'punish' ? 1 : 2)) }
        : undefined,
    result: current.result,
  };
  const { found, lastMove, before, result } = current.swapped ? mirrored(own) : own;
  const step = found.puzzle.steps[current.step];
  const answer = step?.answers[0];
  if (!step || !answer) return undefined;
  const club = await describeTry(table, full);
  const coaching = full.card && (await coachingOn(tx, state, full.card.id));
  const task = taskAt(found, current.step, full.card?.borrowed ?? true);
  const board = { fen: step.fen, solver: sideToMove(step.fen), lastMove, task, club, coaching };
  if (!result)
    return { ...board, kind: 'puzzle', fenBefore: before?.fen, hint: hintOf(found, answer, current.hints) };
  const { attemptId: _, dueDay, ...outcome } = result;
  return {
    ...board,
    ...outcome,
    kind: 'result',
    answer,
    found,
    // A club's post leads to the game in its own time, by a link that only the review's readers can follow.
    // A student's borrowed card may be from another coach's game.
    gameUrl: club || (state.trial && full.card?.borrowed) ? undefined : moveUrl(full.game, found.ply),
    swappedFrom: current.swapped ? { color: full.found.color, played: full.found.played.san } : undefined,
    retried: current.firstTry !== undefined,
    dueInDays: dueDay ? Math.max(0, daysBetween(playerToday(player, now), dueDay)) : undefined,
    mastered: result.stage === 'mastered' ? await deck.countMastered(tx, player.id) : undefined,
    returns: state.failed.includes(current.cardId),
  };
}

export async function describeSitting(
  tx: Db,
  player: Player,
  row: PlannedSitting,
  now: Date,
): Promise<SittingView> {
  const table = { tx, player, state: stateOf(row), now, plan: row.plan, opened: row.opened };
  const { current, messageId } = table.state;
  const previous = table.state.previous && (await describeCard(table, table.state.previous));
  const head = {
    sittingId: row.id,
    turn: row.turn,
    dailyIsOn: player.dailyState === 'on',
    messageId,
    previous: previous?.kind === 'result' ? previous : undefined,
  };
  const card = current && (await describeCard(table, current));
  return { ...head, ...(card ? { ...card, place: await placeOf(table, current) } : await summaryOf(table)) };
}
