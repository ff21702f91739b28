import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { fenAfter, legalMoves } from '@blunderdeck/chess';
import type { Claim } from '@blunderdeck/present';
import { pauseMs } from '../../../../apps/web/src/client/polling.ts';
import { exampleGame } from '../../load/games.ts';
import { REVIEWED, untilIdle, type Visit } from '../club.ts';
import { FIRST_GAME, unseenGame } from '../material.ts';
import { Browser } from './browser.ts';

const MOST_LOOKS = 100;
let triedPly = 20;

interface Sent {
  requestId: number;
  itemId?: number;
  problem?: { wrongMove?: { itemId: number } };
}

/** Asks again, at the page's own pace, until `isReady`. */
async function poll<Reply>(me: Browser, request: string, isReady: (reply: Reply) => unknown): Promise<Reply> {
  for (let looks = 1; looks <= MOST_LOOKS; await sleep(pauseMs(looks++))) {
    const reply = await me.send<Reply>(request);
    if (isReady(reply)) return reply;
  }
  throw new Error(`${request} was never ready.`);
}

/** Until it is reviewed. */
export async function addGame(me: Browser, pgn: string): Promise<Sent> {
  const { requestId } = await me.send<Sent>(`POST /requests?key=${randomUUID()}`, pgn);
  return { ...(await poll<Sent>(me, `GET /requests/${requestId}`, ({ itemId }) => itemId)), requestId };
}

async function openShare(visit: Visit, me: Browser): Promise<void> {
  const { user, hall } = visit;
  const post = await user.run(hall, '/review', { game: FIRST_GAME }).waitFor(REVIEWED);
  const { text, buttons } = await user.click(post, 'Open board').waitFor('is ready');
  const secret = buttons[0]?.url?.split('#key=')[1];
  await me.ask('A shared review', `GET /shares/${/share\/([\w-]+)/.exec(text)?.[1]}`);
  // It ends the session that it comes with.
  await (await Browser.of(visit, user)).ask('Signing in by a link', 'POST /sign-in', { secret });
}

export async function review(visit: Visit, me: Browser): Promise<void> {
  const { time } = visit;
  const { pgn } = unseenGame();
  const { requestId, itemId } = await time('Adding a game, until it is reviewed', 'review', () =>
    addGame(me, pgn),
  );
  const claim = `/reviews/item/${itemId}/claim`;
  await time('Claiming a side, until its puzzles are made', 'review', async () => {
    await me.send(`POST ${claim}`, { color: 'black' });
    await poll<{ claim: Claim }>(me, `GET ${claim}`, (reply) => reply.claim.cards);
  });
  await untilIdle(visit.site);
  await me.ask('Undoing a claim', `DELETE ${claim}`);
  await me.ask("An upload's players", `GET /requests/${requestId}/players`);
  await me.ask('Claiming a name in it', `POST /requests/${requestId}/claim`, { itemId, color: 'black' });
  await me.send(`DELETE ${claim}`);

  const stored = await time('Adding a game searched before', 'tap', () => addGame(me, FIRST_GAME));
  const place = `/reviews/item/${stored.itemId}`;
  await me.ask('A review', `GET ${place}`);
  const ply = triedPly++;
  const game = exampleGame('game');
  const tried = legalMoves(fenAfter(game, ply)).find(({ uci }) => uci !== game.moves[ply]?.uci)?.uci;
  await me.ask(
    'Review: trying a move',
    `POST ${place}/try`,
    { ply, moves: [tried], scale: 'lichess' },
    'search',
  );
  await openShare(visit, me);

  const wrong = await me.send<Sent>(
    `POST /requests?key=${randomUUID()}`,
    FIRST_GAME.replace('Nxg7+', 'Nxg6+'),
  );
  const { problem } = await poll<Sent>(me, `GET /requests/${wrong.requestId}`, (reply) => reply.problem);
  await me.ask('Mending a wrong move', `POST /items/${problem?.wrongMove?.itemId}/mend`, { choice: 0 });
  await untilIdle(visit.site);
}
