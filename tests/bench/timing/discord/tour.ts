import { labels, tap } from '../../../e2e/gestures.ts';
import { type FrontEnd, REVIEWED, untilIdle, type Visit } from '../club.ts';
import { FIRST_GAME, unseenGame } from '../material.ts';
import { beCoached } from './coaching.ts';
import { Hands, timedActions } from './hands.ts';
import { ANIMATION, lookBack, train } from './training.ts';

const STORED_REVIEW = { kind: 'picture', shows: REVIEWED } as const;

async function review(visit: Visit): Promise<void> {
  const { user, hall, site, time } = visit;
  const me = new Hands(visit);
  const game = unseenGame();
  const { link } = site.lichess.addGame({ startFen: game.startFen, moves: game.moves });
  const post = await time('A link in chat: the progress bar', 'tap', () =>
    user.say(hall, link).waitForReply(),
  );
  await time('A link in chat: the review', 'review', () => post.waitFor(REVIEWED));
  const claim = await me.press('Review', post, 'I played Black', { kind: 'review', shows: 'in your deck' });
  await untilIdle(site);
  await me.press('Review', post, 'Train');
  await me.press('Review', claim, 'Undo', { shows: 'Undone' });

  const stored = await me.do(
    '`/review`, of a game searched before',
    () => user.run(hall, '/review', { game: FIRST_GAME }),
    STORED_REVIEW,
  );
  const said = user.say(user.startGroupDm(), FIRST_GAME);
  user.hasInstalledApp = true;
  await me.do('Review this game, from a message', () => user.runOn(said, 'Review this game'), STORED_REVIEW);
  const moments = await me.press('Review', stored, 'Key moments');
  await me.press('Key moments', moments, 'Flip board');
  // Not every moment has a line.
  while (!labels(moments).includes('Show it')) await tap(user, moments, 'Next');
  await me.press('Key moments', moments, 'Show it', ANIMATION);
  await me.press('Review', stored, 'Details', { shows: 'By phase' });
  await me.press('Review', stored, 'PGN', { shows: ({ files }) => files.length > 0 });
  await me.press('Review', stored, 'Open board');
  await time('Review: Delete', 'tap', () => {
    user.click(stored, 'Delete');
    return stored.waitForDeletion();
  });
}

async function settle(visit: Visit): Promise<void> {
  const { user, hall, site, time } = visit;
  const me = new Hands(visit);
  await me.run('/help', {}, { shows: 'Keep your errors' });
  await time('Suggesting time zones', 'tap', async () => {
    if ((await user.autocomplete(hall, '/daily', { timezone: 'ber' })).length === 0)
      throw new Error('None was suggested.');
  });
  await me.press('Daily', await me.run('/daily', { hour: 23, cap: 30 }), 'Stop DMs');
  await me.pick('Setup: a choice', await me.run('/setup'), 'setup:replies');

  const username = `${user.name}-${visit.coach.name}`;
  site.lichess.addUser(username);
  const account = await me.run('/link', { site: 'Lichess', username });
  site.lichess.addUser(username, { bio: /deck-\w+/.exec(account.text)?.[0] });
  await me.press('Account', account, 'Verify', { shows: 'verified as' });
  await me.press('Account', account, 'Follow new games');
  await me.do('Account: Import, until it has begun', () => user.click(account, 'Import'));
  await untilIdle(site);
  await me.run('/unlink', {}, { shows: 'Unlinked' });
}

export const DISCORD: FrontEnd = {
  title: 'Discord',
  async tour(visit) {
    await train(visit);
    await lookBack(visit);
    await review(visit);
    await beCoached(visit);
    await settle(visit);
  },
  async farewell(visit) {
    const me = new Hands(visit);
    await me.run('/export', {}, { kind: 'bulk', shows: 'everything that I keep' });
    await me.press('Forget', await me.run('/forget'), 'Delete everything', { kind: 'bulk', shows: 'Done' });
  },
  untimed: ({ discord }) =>
    discord.commands
      .map(({ name }) => name)
      .filter((name) => ![...timedActions].some((action) => action.includes(name))),
};
