import { Refusal } from '@blunderdeck/chess';
import {
  cards,
  type Db,
  deck,
  type Player,
  players,
  plays,
  practice,
  type SittingRow,
} from '@blunderdeck/db';
import { noDrillWords, type SittingView } from '@blunderdeck/present';
import { type Day, playerToday, swapsColors } from '@blunderdeck/trainer';
import type { Actor } from '../actor.ts';
import type { Coach } from '../coach.ts';
import { deckOwner } from '../coaching/in-sittings.ts';
import { planFor } from './record.ts';
import { type SittingState, type Source, stateOf } from './sitting-state.ts';
import { describeSitting, type PlannedSitting, type Table } from './sitting-view.ts';

export const DRILL_LENGTH = 10;
const UNTRIED = { step: 0, hints: 0, helped: false } as const;
const NO_CARD = 0;

async function takeFromSource(table: Table): Promise<number | undefined> {
  const { tx, player, state, now } = table;
  const { source } = state;
  if (source.kind === 'club') return undefined;
  if ('cardIds' in source) return takeActive(tx, deckOwner(player.id, state), source.cardIds);
  table.plan = await planFor(tx, player, now);
  if (source.kind === 'plan') return table.plan.planned[0]?.id;
  return source.left-- > 0 ? table.plan.available[0]?.id : undefined;
}

/** Passes over cards that were dropped or taken back since they were listed. */
async function takeActive(tx: Db, ownerId: string, cardIds: number[]): Promise<number | undefined> {
  for (let id = cardIds.shift(); id !== undefined; id = cardIds.shift()) {
    if ((await cards.find(tx, ownerId, id))?.card.status === 'active') return id;
  }
  return undefined;
}

/** A plan that is picked up days later is that day's plan: its failed cards are due in their own right. */
export function catchUp(state: SittingState, today: Day): void {
  if (state.source.kind !== 'plan' || state.day >= today) return;
  Object.assign(state, { day: today, failed: [], tried: 0, solved: 0 });
  if (state.current) Object.assign(state.current, { retry: false, firstTry: undefined });
}

/** Moves on to the next card, then to each failed one, then to the summary. Change no card after it. */
export async function advance(table: Table): Promise<void> {
  const { tx, player, state, now } = table;
  const today = playerToday(player, now);
  catchUp(state, today);
  const next = await takeFromSource(table);
  const cardId = next ?? (await takeActive(tx, deckOwner(player.id, state), state.failed));
  state.previous = undefined;
  state.current = undefined;
  if (cardId === undefined) return;
  const swapped = swapsColors(cardId, await practice.logOf(tx, cardId), today);
  state.current = { ...UNTRIED, cardId, retry: next === undefined, swapped };
}

export async function openSitting(
  tx: Db,
  player: Player,
  source: Source,
  now: Date,
  trial?: SittingState['trial'],
): Promise<PlannedSitting> {
  const state: SittingState = {
    source,
    trial,
    day: playerToday(player, now),
    failed: [],
    tried: 0,
    solved: 0,
  };
  const table: Table = { tx, player, state, now };
  if (source.kind === 'club') state.current = { ...UNTRIED, cardId: NO_CARD, retry: false };
  else await advance(table);
  return {
    ...(await practice.addSitting(tx, { playerId: player.id, state, updatedAt: now })),
    plan: table.plan,
  };
}

async function sourceFor(tx: Db, playerId: string, { playId, ...filter }: SittingChoice): Promise<Source> {
  const { motif } = filter;
  if (motif || filter.cardIds || filter.errors) {
    const cardIds = await deck.toDrill(tx, playerId, filter, DRILL_LENGTH);
    if (cardIds.length > 0) return { kind: 'drill', cardIds };
    throw new Refusal('no-cards', noDrillWords(motif, await deck.themes(tx, playerId)));
  }
  if (playId === undefined) return { kind: 'plan' };
  const play = await plays.find(tx, playId);
  const own = await cards.atPositions(tx, playerId, (play?.playerId === playerId && play.cardKeys) || []);
  return { kind: 'game', cardIds: own.map((card) => card.id) };
}

/** A drill of the cards that match a filter, one game's errors, or by default the day's plan. */
export interface SittingChoice extends deck.Filter {
  playId?: number;
}

export async function startSitting(
  coach: Coach,
  { playerId }: Actor,
  choice: SittingChoice = {},
): Promise<SittingView> {
  return coach.database.transaction(async (tx) => {
    const now = coach.now();
    const player = await players.enter(tx, playerId, now);
    return describeSitting(
      tx,
      player,
      await openSitting(tx, player, await sourceFor(tx, playerId, choice), now),
      now,
    );
  });
}

export async function ownSitting(db: Db, playerId: string, sittingId: number): Promise<SittingRow> {
  const row = await practice.findSitting(db, sittingId);
  if (!row) throw new Refusal('sitting-gone', 'That puzzle has expired.');
  if (row.playerId !== playerId) {
    throw new Refusal('not-your-sitting', "This is someone else's puzzle.");
  }
  return row;
}

/** Without an id, the sitting that the player touched last. */
export async function viewSitting(
  coach: Coach,
  { playerId }: Actor,
  sittingId?: number,
): Promise<SittingView | undefined> {
  const { db } = coach;
  const row = await (sittingId === undefined
    ? practice.latestSitting(db, playerId)
    : ownSitting(db, playerId, sittingId));
  const player = await players.find(db, playerId);
  return row && player && describeSitting(db, player, row, coach.now());
}

/** The sitting that a move typed in the player's DMs is meant for. */
export async function viewDirectSitting(coach: Coach, { playerId }: Actor): Promise<SittingView | undefined> {
  const row = await practice.latestOpenInDirect(coach.db, playerId);
  return row && viewSitting(coach, { playerId }, row.id);
}

export async function recordSittingMessage(
  coach: Coach,
  { playerId }: Actor,
  sittingId: number,
  messageId: string,
): Promise<void> {
  await coach.database.transaction(async (tx) => {
    if (!(await players.lock(tx, playerId))) return;
    const state = stateOf(await ownSitting(tx, playerId, sittingId));
    await practice.updateSitting(tx, sittingId, { state: { ...state, messageId } });
  });
}
