import { type Db, type Server, servers } from '@blunderdeck/db';
import { lastFinishedWeek, localDay } from '@blunderdeck/trainer';
import type { Coach } from '../coach.ts';
import { queueForServer } from '../deliveries/outbox.ts';

/** A busy server's changes are gathered into one edit. */
const GATHER_SECONDS = 5;

export async function queueBoardsOf(
  tx: Db,
  playerId: string,
  delaySeconds: number = GATHER_SECONDS,
): Promise<void> {
  for (const serverId of await servers.showingPlayer(tx, playerId)) {
    await queueForServer(tx, { kind: 'board', serverId }, delaySeconds);
  }
}

/** Refreshes each standing board once a day, which also turns its week, and announces each week's winners. */
export async function queueBoardPosts(coach: Coach): Promise<void> {
  const week = lastFinishedWeek(coach.now());
  const todayIn = (server: Server): string => localDay(coach.now(), server.timeZone);
  const owesWinners = (server: Server): boolean => (server.announcedWeek ?? '') < week;
  for (const listed of await servers.withBoards(coach.db)) {
    if (listed.boardRefreshedDay === todayIn(listed) && !owesWinners(listed)) continue;
    await coach.database.transaction(async (tx) => {
      const serverId = listed.id;
      const server = await servers.lock(tx, serverId);
      if (!server?.boardChannelId) return;
      if (owesWinners(server)) await queueForServer(tx, { kind: 'winners', serverId, week });
      await queueForServer(tx, { kind: 'board', serverId });
      await servers.update(tx, serverId, { boardRefreshedDay: todayIn(server), announcedWeek: week });
    });
  }
}

/** False if the board has moved to another channel since this message was sent. */
export async function recordBoardMessage(
  coach: Coach,
  serverId: string,
  channelId: string,
  boardMessageId: string,
): Promise<boolean> {
  return coach.database.transaction(async (tx) => {
    const stands = (await servers.lock(tx, serverId))?.boardChannelId === channelId;
    if (stands) await servers.update(tx, serverId, { boardMessageId });
    return stands;
  });
}

export async function noticeDeletedMessages(
  coach: Coach,
  serverId: string,
  messageIds: string[],
): Promise<void> {
  const boardMessageId = (await servers.find(coach.db, serverId))?.boardMessageId;
  if (boardMessageId && messageIds.includes(boardMessageId))
    await queueForServer(coach.db, { kind: 'board', serverId });
}
