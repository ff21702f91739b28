import {
  importRecentGames,
  importState,
  linkAccount,
  ownAccount,
  setFollowing,
  startSitting,
  unlinkAccounts,
  verifyAccount,
  whenImportHasAPuzzle,
} from '@blunderdeck/coach';
import type { Site } from '@blunderdeck/engine/game';
import { siteOption, slash, textOption } from '../definitions.ts';
import type { Feature } from '../feature.ts';
import { say } from '../layout/screen.ts';
import { showSitting } from '../training/puzzles.ts';
import { accountScreen, accountTitle, importScreen } from './account-screens.ts';

/** Inside the 15 minutes for which Discord lets a reply be edited. */
const PATIENCE_SECONDS = 600;

export const linking: Feature = {
  commands: [
    {
      definition: slash(
        'link',
        'Link your chess account, so that your games become puzzles',
        siteOption('Where you play', true),
        textOption('username', 'Your name there', true),
      ),
      placement: 'private',
      async run({ coach, reply, playerId, interaction: { options } }) {
        const site = options.getString('site', true) as Site;
        await reply.show(
          accountScreen(await linkAccount(coach, playerId, site, options.getString('username', true))),
        );
      },
    },
    {
      definition: slash('unlink', 'Unlink your chess account; your cards stay', siteOption('Only this site')),
      placement: 'private',
      async run({ coach, reply, playerId, interaction: { options } }) {
        const unlinked = await unlinkAccounts(
          coach,
          playerId,
          (options.getString('site') as Site | null) ?? undefined,
        );
        const titles = unlinked.map(accountTitle).join(' and ');
        await reply.show(
          say(titles ? `Unlinked ${titles}. Your cards stay.` : 'You have no such account linked.'),
        );
      },
    },
  ],
  controls: {
    verify: {
      placement: 'in-place',
      async run({ coach, reply, playerId }, accountId) {
        await reply.show(accountScreen(await verifyAccount(coach, playerId, Number(accountId))));
      },
    },
    follow: {
      placement: 'in-place',
      async run({ coach, reply, playerId }, accountId, wanted) {
        const account = await setFollowing(coach, playerId, Number(accountId), wanted === 'on');
        const state = await importState(coach, playerId);
        await reply.show(accountScreen(account, state === 'working' ? state : undefined));
      },
    },
    import: {
      placement: 'in-place',
      async run({ coach, reply, playerId }, accountId) {
        const current = (): ReturnType<typeof ownAccount> => ownAccount(coach, playerId, Number(accountId));
        await importRecentGames(coach, playerId, Number(accountId));
        await reply.show(accountScreen(await current(), 'working'));
        const state = await whenImportHasAPuzzle(coach, playerId, PATIENCE_SECONDS);
        if (state !== 'working') await reply.show(accountScreen(await current(), state));
      },
    },
    'train-import': {
      placement: 'personal',
      async run(call) {
        const { coach, reply, playerId } = call;
        if ((await importState(coach, playerId)) === 'working') await reply.show(importScreen('working'));
        const state = await whenImportHasAPuzzle(coach, playerId, PATIENCE_SECONDS);
        if (state === 'has-puzzle') await showSitting(call, await startSitting(coach, playerId));
        else if (state === 'empty') await reply.show(importScreen(state));
      },
    },
  },
};
