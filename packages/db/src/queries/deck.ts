import type { Motif } from '@blunderdeck/engine/terms';
import { and, desc, eq, gte, inArray, isNotNull, isNull, lte, ne, or, type SQL, sql } from 'drizzle-orm';
import type { Db } from '../connection/connection.ts';
import { attempts, type Card, cards, puzzles } from '../schema/index.ts';
import { type FullCard, selectFull } from './cards.ts';
import { anyOf, only } from './rows.ts';

/** The days from which cards have not lapsed. */
export interface Horizon {
  waitingSince: string;
  pooledSince: string;
}

export type Standing = 'new' | 'lapsed' | 'dropped' | 'set-aside' | NonNullable<Card['stage']>;

export const IN_PLAY: readonly Standing[] = ['new', 'waiting', 'learning'];

/** A card must match every part that is given. */
export interface Filter {
  motif?: Motif;
  cardIds?: number[];
  /** The cards that these errors made. */
  errors?: { gameId: number; ply: number }[];
}

export interface Selection extends Filter {
  standings: readonly Standing[];
}

const RETIRED = sql`coalesce(${inArray(cards.stage, ['oversight', 'mastered'])}, false)`;

function standing({ waitingSince, pooledSince }: Horizon): SQL<Standing> {
  const { status, stage, pooledOn, lastReviewDay } = cards;
  return sql`case
    when ${status} <> 'active' then ${status}
    when ${pooledOn} < ${pooledSince} and (${stage} is null or (${stage} = 'waiting' and ${lastReviewDay} < ${waitingSince}))
      then 'lapsed'
    else coalesce(${stage}, 'new') end`;
}

function activeOf(playerId: string): SQL | undefined {
  return and(eq(cards.playerId, playerId), sql`${cards.status} = 'active'`);
}

function madeBy(errors: NonNullable<Filter['errors']>): SQL {
  const ply = sql`(select ${puzzles.ply} from ${puzzles} where ${puzzles.id} = ${cards.puzzleId})`;
  const keys = `{${errors.map((error) => `${error.gameId}:${error.ply}`).join(',')}}`;
  const gameIds = [...new Set(errors.map(({ gameId }) => gameId))];
  return sql`${anyOf(cards.gameId, gameIds)} and ${cards.gameId} || ':' || ${ply} = any(${keys}::text::text[])`;
}

function matching({ motif, cardIds, errors }: Filter): SQL | undefined {
  return and(motif && eq(cards.motif, motif), cardIds && anyOf(cards.id, cardIds), errors && madeBy(errors));
}

function selected(playerId: string, horizon: Horizon, { standings, ...filter }: Selection): SQL | undefined {
  return and(eq(cards.playerId, playerId), inArray(standing(horizon), [...standings]), matching(filter));
}

const PLAN_COLUMNS = [
  ...(['id', 'gameId', 'erredOn', 'pooledOn', 'timesErred', 'loss', 'gap', 'motif'] as const),
  ...(['stage', 'stability', 'difficulty', 'lapses', 'lastReviewDay', 'dueDay'] as const),
];
export type PlanRow = Pick<Card, (typeof PLAN_COLUMNS)[number]>;

/**
 * The cards that a plan chooses among, in order of id. Each of the plan's queues is cut to its first `needs.each`,
 * so the work does not grow with the deck.
 */
export async function forPlan(
  db: Db,
  playerId: string,
  needs: Horizon & { dueBy: string; each: number },
): Promise<PlanRow[]> {
  const { id, stage, erredOn, lastReviewDay } = cards;
  const first = (where: SQL | undefined, ...order: SQL[]): SQL =>
    sql`${db
      .select({ id })
      .from(cards)
      .where(and(activeOf(playerId), where))
      .orderBy(...order, id)
      .limit(needs.each)}`;
  const pooled = gte(cards.pooledOn, needs.pooledSince);
  const waiting = and(eq(stage, 'waiting'), eq(standing(needs), 'waiting'));
  const latest = [desc(erredOn), desc(cards.loss)];
  const repeated = sql`${cards.timesErred} > 1 and ${erredOn} >= ${lastReviewDay}`;
  // The chance of recall falls as this rises.
  const overdue = sql`(${needs.dueBy}::date - ${lastReviewDay}) / ${cards.stability}`;
  const queues = [
    first(and(isNull(stage), pooled), ...latest),
    first(and(isNotNull(stage), pooled), ...latest),
    first(and(eq(stage, 'learning'), lte(cards.dueDay, needs.dueBy)), desc(repeated), desc(overdue)),
    first(waiting, ...latest),
    first(waiting, sql`${lastReviewDay}`),
  ];
  // As one value, which is many times cheaper than a row for each.
  const values = sql.join(
    PLAN_COLUMNS.map((name) => cards[name]),
    sql`, `,
  );
  const { rows } = only(
    await db
      .select({ rows: sql<unknown[][] | null>`json_agg(json_build_array(${values}) order by ${id})` })
      .from(cards)
      .where(sql`${id} = any(array(${sql.join(queues, sql` union `)}))`),
  );
  return (rows ?? []).map(
    (row) => Object.fromEntries(PLAN_COLUMNS.map((name, index) => [name, row[index]])) as PlanRow,
  );
}

export async function firstDueDay(db: Db, playerId: string, horizon: Horizon): Promise<string | null> {
  const day = sql<string | null>`to_char(min(coalesce(${cards.dueDay}, ${cards.pooledOn})), 'YYYY-MM-DD')`;
  const inPlay = selected(playerId, horizon, { standings: IN_PLAY });
  return only(await db.select({ day }).from(cards).where(inPlay)).day;
}

async function hasAny(db: Db, where: SQL | undefined): Promise<boolean> {
  return (await db.select({ id: cards.id }).from(cards).where(where).limit(1)).length > 0;
}

/** Whether any card in play is new, or due by `dueBy`. */
export function hasDue(db: Db, playerId: string, needs: Horizon & { dueBy: string }): Promise<boolean> {
  const isDue = or(isNull(cards.stage), lte(cards.dueDay, needs.dueBy));
  return hasAny(db, and(selected(playerId, needs, { standings: IN_PLAY }), isDue));
}

export function hasToDrill(db: Db, playerId: string, filter: Filter): Promise<boolean> {
  return hasAny(db, and(activeOf(playerId), matching(filter)));
}

export async function countMastered(db: Db, playerId: string): Promise<number> {
  return db.$count(cards, and(activeOf(playerId), eq(cards.stage, 'mastered')));
}

export async function hasRetired(db: Db, playerId: string): Promise<boolean> {
  return hasAny(db, and(activeOf(playerId), RETIRED));
}

/** The ids of the cards to drill: those still to learn before the retired, and then the longest without a try. */
export async function toDrill(db: Db, playerId: string, filter: Filter, limit: number): Promise<number[]> {
  const rows = await db
    .select({ id: cards.id })
    .from(cards)
    .leftJoin(attempts, eq(attempts.cardId, cards.id))
    .where(and(activeOf(playerId), matching(filter)))
    .groupBy(cards.id)
    .orderBy(RETIRED, sql`max(${attempts.id}) nulls first`, desc(cards.id))
    .limit(limit);
  return rows.map(({ id }) => id);
}

/** The ids of the cards that may have been graded more than once. */
export async function latestReviewed(db: Db, playerId: string, limit: number): Promise<number[]> {
  const ids = db
    .select({ id: cards.id })
    .from(cards)
    .where(and(eq(cards.playerId, playerId), ne(cards.stage, 'oversight')))
    .orderBy(desc(cards.lastReviewDay), cards.id)
    .limit(limit);
  const list = sql<number[]>`array_to_json(array(${ids}))`;
  return only(await db.select({ list }).from(sql`(select) as nothing`)).list;
}

/** The themes that the player has cards to drill, the commonest first. */
export async function themes(db: Db, playerId: string): Promise<{ motif: Motif; count: number }[]> {
  return db
    .select({ motif: sql<Motif>`${cards.motif}`, count: sql<number>`count(*)::int` })
    .from(cards)
    .where(and(activeOf(playerId), isNotNull(cards.motif)))
    .groupBy(cards.motif)
    .orderBy(sql`2 desc, 1`);
}

export interface Tally {
  standing: Standing;
  motif: Motif | null;
  count: number;
}

/** How many cards the player has of each standing and theme. */
export async function tally(db: Db, playerId: string, horizon: Horizon): Promise<Tally[]> {
  return db
    .select({ standing: standing(horizon), motif: cards.motif, count: sql<number>`count(*)::int` })
    .from(cards)
    .where(and(eq(cards.playerId, playerId), ne(cards.status, 'withdrawn')))
    .groupBy(sql`1, 2`);
}

export async function countInPlay(db: Db, playerId: string, horizon: Horizon): Promise<number> {
  return db.$count(cards, selected(playerId, horizon, { standings: IN_PLAY }));
}

/** Newest first. */
export async function list(
  db: Db,
  playerId: string,
  horizon: Horizon,
  selection: Selection,
  { limit, offset }: { limit: number; offset: number },
): Promise<FullCard[]> {
  // The page is cut before the join, so that no game is read for a card that is passed over.
  const page = db
    .select({ id: cards.id })
    .from(cards)
    .where(selected(playerId, horizon, selection))
    .orderBy(desc(cards.id))
    .limit(limit)
    .offset(offset);
  return selectFull(db).where(inArray(cards.id, page)).orderBy(desc(cards.id));
}
