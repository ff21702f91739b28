import { setTimeout as sleep } from 'node:timers/promises';
import { fenAfter, type Game, legalMoves } from '@blunderdeck/chess';
import { within } from '../../processes/until.ts';
import type { Discord, Message } from '../../stand-ins/discord/index.ts';
import type { LichessStandIn } from '../../stand-ins/lichess.ts';
import type { Member } from '../load/seed.ts';
import type { Site } from '../load/site.ts';
import { answer, PATIENCE_SECONDS, type Seat } from '../load/thread/meter.ts';
import { signIn } from '../load/web.ts';

const REVIEW = 'Accuracy on the';

export interface Club {
  discord: Discord;
  lichess: LichessStandIn;
  /** Of the web board. */
  origin: string;
}

export const done = { reviews: 0, puzzles: 0, gifs: 0 };

const sansOf = (game: Game): string => game.moves.map(({ san }) => san).join(' ');
const offers = (message: Message, wanted: string): boolean =>
  message.buttons.some(({ label }) => label === wanted);

/** Posts a link, reads the review, claims a side and looks at its first puzzle. */
export async function reviewInDiscord({ lichess }: Club, { user, channel }: Seat, game: Game): Promise<void> {
  const said = user.say(channel, lichess.addGame({ moves: sansOf(game) }).link);
  const review = await within(PATIENCE_SECONDS, () => said.replies.find(({ text }) => text.includes(REVIEW)));
  if (!review?.pictures.length) throw new Error(`A link got:\n${said.replies.join('\n')}`);
  done.reviews++;
  if (offers(review, 'Key moments')) {
    const moments = await answer(user.click(review, 'Key moments'));
    if (offers(moments, 'Show it')) {
      const { pictures } = await answer(user.click(moments, 'Show it'));
      done.gifs += pictures.filter(({ name }) => name.endsWith('.gif')).length;
    }
  }
  await answer(user.click(review, 'I played White'), /your deck|deck is unchanged/, PATIENCE_SECONDS);
  const puzzle = await answer(user.run(channel, '/puzzle'));
  if (!offers(puzzle, 'Solution')) return;
  await answer(user.click(puzzle, 'Solution'));
  done.puzzles++;
}

async function loadPage(origin: string): Promise<void> {
  const page = await (await fetch(origin)).text();
  for (const asset of page.match(/\/assets\/[^"]+/g) ?? []) await (await fetch(origin + asset)).bytes();
}

/** Sends the moves, opens the review, tries a move, claims a side and answers a puzzle. */
export async function reviewOnTheBoard({ discord, origin }: Club, { user }: Seat, game: Game): Promise<void> {
  await loadPage(origin);
  const call = await signIn({ discord } as Site, origin, { user } as Member);
  const { requestId } = await call(`/requests?key=benchmark${done.reviews}`, `${sansOf(game)} 1-0`);
  let page = await call(`/requests/${requestId}`);
  while (page.kind === 'working') page = await sleep(500).then(() => call(`/requests/${requestId}`));
  const { itemId } = page;
  if (!itemId) throw new Error(`A game got: ${JSON.stringify(page)}`);
  await call(`/reviews/item/${itemId}`);
  done.reviews++;
  const ply = game.moves.length >> 1;
  const moves = [legalMoves(fenAfter(game, ply))[0]?.uci];
  await call(`/reviews/item/${itemId}/try`, { ply, moves, scale: 'lichess' });
  await call(`/reviews/item/${itemId}/claim`, { color: 'black' });
  await call('/stats');
  const { sittingId, turn, board } = await call('/sittings', {});
  if (!board) return;
  await call(`/sittings/${sittingId}/answer`, { turn, uci: legalMoves(Object(board).fen)[0]?.uci });
  done.puzzles++;
}

export async function lookBack({ user, channel }: Seat): Promise<void> {
  await answer(user.run(channel, '/stats'), ({ pictures }) => pictures.length > 0);
  await answer(user.run(channel, '/games'), 'Your games');
  await answer(user.run(channel, '/export'), 'everything', PATIENCE_SECONDS);
}
