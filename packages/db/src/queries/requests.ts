import { and, desc, eq, gt, inArray, isNotNull } from 'drizzle-orm';
import type { Db } from '../connection/connection.ts';
import {
  type AnalysisRow,
  analyses,
  type GameRow,
  games,
  type Item,
  items,
  type RequestRow,
  requests,
} from '../schema/index.ts';
import { only } from './rows.ts';

export interface ItemInRequest {
  item: Item;
  request: RequestRow;
}

export interface FullItem {
  item: Item;
  game: GameRow | null;
  analysis: AnalysisRow | null;
}

export async function find(db: Db, id: number): Promise<RequestRow | undefined> {
  return (await db.select().from(requests).where(eq(requests.id, id)))[0];
}

export async function findByKey(db: Db, key: string): Promise<RequestRow | undefined> {
  return (await db.select().from(requests).where(eq(requests.key, key)))[0];
}

export async function add(db: Db, request: typeof requests.$inferInsert): Promise<RequestRow> {
  return only(await db.insert(requests).values(request).returning());
}

export async function update(db: Db, id: number, changes: Partial<RequestRow>): Promise<void> {
  await db.update(requests).set(changes).where(eq(requests.id, id));
}

export async function held(db: Db, playerId: string, limit: number): Promise<RequestRow[]> {
  const wanted = and(eq(requests.playerId, playerId), isNotNull(requests.heldBecause));
  return db.select().from(requests).where(wanted).orderBy(requests.id).limit(limit);
}

/** Newest first. */
export async function costsSince(
  db: Db,
  payer: 'playerId' | 'serverId',
  id: string,
  since: Date,
): Promise<Pick<RequestRow, 'cost' | 'createdAt'>[]> {
  return db
    .select({ cost: requests.cost, createdAt: requests.createdAt })
    .from(requests)
    .where(and(eq(requests[payer], id), gt(requests.createdAt, since)))
    .orderBy(desc(requests.createdAt));
}

export async function addItems(db: Db, rows: (typeof items.$inferInsert)[]): Promise<void> {
  if (rows.length > 0) await db.insert(items).values(rows);
}

export async function removeItem(db: Db, id: number): Promise<void> {
  await db.delete(items).where(eq(items.id, id));
}

export async function updateItem(db: Db, id: number, changes: Partial<Item>): Promise<void> {
  await db.update(items).set(changes).where(eq(items.id, id));
}

function selectItemsInRequests(db: Db) {
  return db
    .select({ item: items, request: requests })
    .from(items)
    .innerJoin(requests, eq(requests.id, items.requestId));
}

export async function findItem(db: Db, id: number): Promise<ItemInRequest | undefined> {
  return (await selectItemsInRequests(db).where(eq(items.id, id)))[0];
}

export async function lockItem(tx: Db, id: number): Promise<ItemInRequest | undefined> {
  await tx.select({ id: items.id }).from(items).where(eq(items.id, id)).for('no key update');
  return findItem(tx, id);
}

export async function waitingFor(db: Db, analysisId: number): Promise<ItemInRequest[]> {
  const waiting = and(eq(items.analysisId, analysisId), eq(items.state, 'analysing'));
  return selectItemsInRequests(db).where(waiting).orderBy(items.id);
}

export async function stillFetching(db: Db): Promise<ItemInRequest[]> {
  return selectItemsInRequests(db).where(eq(items.state, 'fetching'));
}

export async function countUnfinishedImports(db: Db, playerId: string): Promise<number> {
  const unfinished = inArray(items.state, ['fetching', 'analysing']);
  const wanted = and(eq(requests.playerId, playerId), eq(requests.origin, 'import'), unfinished);
  return (await selectItemsInRequests(db).where(wanted)).length;
}

export async function itemsOf(db: Db, requestId: number): Promise<Item[]> {
  return db.select().from(items).where(eq(items.requestId, requestId)).orderBy(items.id);
}

export async function fullItem(db: Db, id: number): Promise<FullItem | undefined> {
  const [row] = await db
    .select({ item: items, game: games, analysis: analyses })
    .from(items)
    .leftJoin(games, eq(games.id, items.gameId))
    .leftJoin(analyses, eq(analyses.id, items.analysisId))
    .where(eq(items.id, id));
  return row;
}

export async function isUnfinished(db: Db, requestId: number): Promise<boolean> {
  const unfinished = inArray(items.state, ['fetching', 'analysing']);
  return (await db.$count(items, and(eq(items.requestId, requestId), unfinished))) > 0;
}
