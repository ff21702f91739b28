import { hash } from 'node:crypto';
import { Refusal } from '@blunderdeck/chess';
import { charges, type Db, type RequestRow, requests } from '@blunderdeck/db';
import type { Effort } from '@blunderdeck/engine/search';
import { DAY_MS } from '@blunderdeck/trainer';

const WINDOW_MS = DAY_MS;
/** Games that an engine works on. `asks` counts every game that a player sends, since even a look-up costs a little. */
const QUOTAS = { playerId: 250, serverId: 2000, asks: 1000 } as const;
const COSTS: Record<Effort, number> = { quick: 1, standard: 1, deep: 50 };
const PAYER_DIGITS = 8;

type Quota = keyof typeof QUOTAS;
type Payers = { playerId: string; serverId?: string | null };

const LIMIT_WORDS: Record<Quota, string> = {
  playerId: `your limit of ${QUOTAS.playerId} games in 24 hours. A deep review counts as ${COSTS.deep}`,
  serverId: `this server's limit of ${QUOTAS.serverId} games in 24 hours. A deep review counts as ${COSTS.deep}`,
  asks: `the limit of ${QUOTAS.asks} games and links sent in 24 hours`,
};

export class QuotaRefusal extends Refusal {
  readonly retryAt: Date;

  constructor(message: string, retryAt: Date) {
    super('quota', message);
    this.retryAt = retryAt;
  }
}

/** Long enough to know a payer again, and so short that countless other ids share it. */
function payerKey(quota: Quota, id: string): string {
  return hash('sha256', `${quota}:${id}`).slice(0, PAYER_DIGITS);
}

function enginePayers({ playerId, serverId }: Payers): ['playerId' | 'serverId', string][] {
  return serverId
    ? [
        ['playerId', playerId],
        ['serverId', serverId],
      ]
    : [['playerId', playerId]];
}

/** Refuses with the time when there will be room. `promised` is work that is accepted and not yet charged. */
async function requireRoom(
  db: Db,
  quota: Quota,
  id: string,
  now: Date,
  cost: number,
  promised = 0,
): Promise<void> {
  const spent = await charges.between(db, payerKey(quota, id), new Date(+now - WINDOW_MS), now);
  let room = QUOTAS[quota] - cost;
  for (const earlier of [{ cost: promised, at: now }, ...spent]) {
    room -= earlier.cost;
    if (room < 0)
      throw new QuotaRefusal(`That would pass ${LIMIT_WORDS[quota]}.`, new Date(+earlier.at + WINDOW_MS));
  }
}

/** A link that may never become a game holds only its own sender's room, and only when they ask for more. */
async function requireEngineRoom(
  db: Db,
  payers: Payers,
  now: Date,
  cost: number,
  isNewAsk: boolean,
): Promise<void> {
  for (const [quota, id] of enginePayers(payers)) {
    const promised = (await charges.uncharged(db, quota, id))
      .filter(({ isQueued }) => isQueued || (isNewAsk && quota === 'playerId'))
      .reduce((sum, { effort, games }) => sum + games * COSTS[effort], 0);
    await requireRoom(db, quota, id, now, cost, promised);
  }
}

/** Refuses at once what could not be paid for if every game needed an engine. */
export async function acceptAsk(
  tx: Db,
  payers: Payers,
  games: number,
  effort: Effort,
  now: Date,
): Promise<void> {
  const cost = games * COSTS[effort];
  if (cost > QUOTAS.playerId) {
    const most = Math.floor(QUOTAS.playerId / COSTS[effort]);
    throw new Refusal(
      'too-many-games',
      `At most ${most} games a day can have a ${effort} review. Send fewer.`,
    );
  }
  await requireEngineRoom(tx, payers, now, cost, true);
  await requireRoom(tx, 'asks', payers.playerId, now, games);
  await charges.add(tx, [{ payer: payerKey('asks', payers.playerId), cost: games, at: now }]);
}

/** Before one of a request's games joins the engines' queue. */
export async function requireRoomInQueue(tx: Db, request: RequestRow, now: Date): Promise<void> {
  if (request.origin !== 'follow') await requireEngineRoom(tx, request, now, COSTS[request.effort], false);
}

/** As an engine begins on a game, the first who asked for it pays, once. */
export async function chargeForAnalysis(tx: Db, analysisId: number, at: Date): Promise<void> {
  const waiting = await requests.waitingFor(tx, analysisId);
  const [first] = waiting;
  if (!first || first.request.origin === 'follow' || waiting.some(({ item }) => item.charged)) return;
  await requests.updateItem(tx, first.item.id, { charged: true });
  const cost = COSTS[first.request.effort];
  await charges.add(
    tx,
    enginePayers(first.request).map(([quota, id]) => ({ payer: payerKey(quota, id), cost, at })),
  );
}

export async function dropOldCharges(db: Db, now: Date): Promise<void> {
  await charges.dropOutside(db, new Date(+now - WINDOW_MS), new Date(+now + WINDOW_MS));
}
