import type { GamePuzzle } from '@blunderdeck/engine/puzzles';
import type { CardPage, LinkedAccount, Stats } from '@blunderdeck/present';
import { api } from '../../../../apps/web/src/server/app.ts';
import { type FrontEnd, untilIdle, type Visit } from '../club.ts';
import { moveToSearch } from '../material.ts';
import { Browser, timedRequests } from './browser.ts';
import { beCoached } from './coaching.ts';
import { review } from './reviews.ts';

interface Sitting {
  sittingId: number;
  turn: number;
  board?: { fen: string };
}

/** The page, and the scripts and styles that it names. */
async function loadPage(origin: string): Promise<void> {
  const read = async (path: string): Promise<string> => {
    const reply = await fetch(`${origin}${path}`);
    if (!reply.ok) throw new Error(`${path}: ${reply.status}`);
    return reply.text();
  };
  await Promise.all(((await read('/')).match(/\/assets\/[\w.-]+/g) ?? ['/assets/none.js']).map(read));
}

function puzzleIn({ board }: Sitting, { puzzles }: Visit): GamePuzzle {
  const shown = puzzles.find(({ puzzle }) => puzzle.steps[0].fen === board?.fen);
  if (!shown) throw new Error('No puzzle was served.');
  return shown;
}

async function train(visit: Visit, me: Browser): Promise<void> {
  let sitting = await me.ask<Sitting>('Train', 'POST /sittings/resume', {});
  const at = `/sittings/${sitting.sittingId}`;
  const act = async (feature: string, action: string): Promise<void> => {
    sitting = await me.ask(`Puzzle: ${feature}`, `POST ${at}/act`, { turn: sitting.turn, action });
  };
  const { steps } = puzzleIn(sitting, visit).puzzle;
  for (const step of steps) {
    const move = [`POST ${at}/answer`, { turn: sitting.turn, uci: step.answers[0] }] as const;
    sitting = await (step === steps.at(-1)
      ? me.ask<Sitting>('Puzzle: the right move', ...move)
      : me.send<Sitting>(...move));
  }
  await act('Next', 'next');
  const uci = moveToSearch(puzzleIn(sitting, visit));
  await me.ask('Puzzle: reloading it', `GET ${at}`);
  await act('Hint', 'hint');
  sitting = await me.ask(
    'Puzzle: a move that needs a search',
    `POST ${at}/answer`,
    { turn: sitting.turn, uci },
    'search',
  );
  await act('Solution', 'reveal');
  await act('Drop card', 'drop');

  const { entries, themes } = await me.ask<CardPage>('Deck', 'GET /cards');
  await me.ask("Deck: a theme's drill", 'POST /sittings', { motif: themes[0]?.motif });
  await me.ask('Deck: dropping a card', `POST /cards/${entries[0]?.id}/shelve`, { keep: false });
}

async function lookBack({ isVeteran, server }: Visit, me: Browser): Promise<void> {
  const { diagnosis } = await me.ask<Stats>('Progress', 'GET /stats');
  const weakness = diagnosis.weaknesses.find(({ hasCards }) => hasCards)?.key ?? 'none';
  if (isVeteran) await me.ask("Progress: a weakness's drill", 'POST /sittings', { weakness });
  await me.ask('Progress: my servers', 'GET /servers');
  await me.ask('Progress: a leaderboard', `GET /servers/${server.id}/board`);
  await me.ask('Games', 'GET /games');
  await me.ask('Games: filtered, the last page', 'GET /games?color=black&opening=gambit&page=999');
}

async function settle({ site, user, coach }: Visit, me: Browser): Promise<void> {
  await me.ask('Settings', 'GET /settings');
  await me.ask('Settings: a change', 'POST /settings', { cap: 30, hour: 23 });
  const username = `${user.name}-${coach.name}`;
  site.lichess.addUser(username);
  const { id, code } = await me.ask<LinkedAccount>('Account: linking', 'POST /accounts', {
    site: 'lichess',
    username,
  });
  site.lichess.addUser(username, { bio: code });
  await me.ask('Account: verifying', `POST /accounts/${id}/verify`, {});
  await me.ask('Account: following', `POST /accounts/${id}/follow`, { follow: true });
  await me.ask('Account: import, until it has begun', `POST /accounts/${id}/import`, {});
  await untilIdle(site);
  await me.ask('Accounts', 'GET /accounts');
  await me.ask('Account: unlinking', `DELETE /accounts/${id}`);
  await me.ask('Signing out', 'POST /sign-out', { everywhere: false });
}

export const WEB: FrontEnd = {
  title: 'Web',
  async tour(visit) {
    const { time, origin, user } = visit;
    await time('The page, with its scripts', 'tap', () => loadPage(origin));
    const me = await time('Signing in from Discord', 'tap', () => Browser.of(visit, user));
    await me.ask('Who is signed in', 'GET /hello');
    await train(visit, me);
    await lookBack(visit, me);
    await review(visit, me);
    await beCoached(visit, me);
    await settle(visit, me);
  },
  async farewell(visit) {
    const me = await Browser.of(visit, visit.user);
    await me.ask('Export', 'POST /export', {}, 'bulk');
    await me.ask('Deleting everything', 'POST /forget', {}, 'bulk');
  },
  untimed: () =>
    [...new Set(api.routes.map(({ method, path }) => `${method} ${path}`))].filter((route) => {
      const pattern = new RegExp(`^${route.replace(/:\w+/g, '[^/]+')}$`);
      return !route.startsWith('ALL') && ![...timedRequests].some((request) => pattern.test(request));
    }),
};
