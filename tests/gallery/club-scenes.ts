import { answerTo, followGames, linkLichess, tap } from '../e2e/gestures.ts';
import type { Stage } from './album.ts';
import { AWKWARD_NAMES, MINIATURE, RETI } from './games.ts';
import { claimBlack } from './training-scenes.ts';

export async function showAccounts({ world, album, club, hall }: Stage): Promise<void> {
  const dana = club.addMember('dana');
  world.lichess.addGame({ pgn: MINIATURE, black: 'Dana_64' });
  const account = await album.keepAnswer(
    'Account: linked',
    dana.run(hall, '/link', { site: 'Lichess', username: 'Dana_64' }),
  );
  await album.keepAnswer('Account: code not found', dana.click(account, 'Verify'));
  album.keep('Account: imported', await dana.click(account, 'Import').waitFor('is ready'));
  await album.keepAnswer('Export', dana.run(hall, '/export'));
  await album.keepAnswer('Account: unlinked', dana.run(hall, '/unlink'));
  const question = await album.keepAnswer('Forget', dana.run(hall, '/forget'));
  await album.keepAnswer('Forgotten', dana.click(question, 'Delete everything'));
}

export async function showServer(stage: Stage): Promise<void> {
  const { world, album, club, hall, alice } = stage;
  const channel = club.addChannel('leaderboard');
  channel.deny('SendMessages');
  const setup = await album.keepAnswer('Setup', alice.run(hall, '/setup'));
  await album.keepAnswer(
    'Setup: a missing permission',
    alice.choose(setup, channel, { menu: 'No leaderboard' }),
  );
  channel.allow('SendMessages');

  for (const name of AWKWARD_NAMES) {
    const player = club.addMember(name);
    await claimBlack(stage, player, MINIATURE);
    await tap(player, await answerTo(player.run(hall, '/puzzle')), 'Solution');
  }
  await tap(alice, await answerTo(alice.run(hall, '/puzzle')), 'Solution');
  const standing = album.keep('Standing board', await channel.waitFor('alice'));
  const board = await album.keepAnswer('Board: training', alice.click(standing, 'My rank'));
  await album.keepAnswer('Board: streak', alice.choose(board, 'Streak'));

  const [erin, femi] = [club.addMember('erin'), club.addMember('femi')];
  album.keep('Account: verified and followed', await linkLichess(world, erin, hall));
  await linkLichess(world, femi, hall);
  await followGames(world, Array(5).fill({ pgn: RETI, white: 'erin', black: 'femi' }));
  await world.passHours(7 * 24);
  album.keep('Winners', await channel.waitFor('Winners'));
  await followGames(world, Array(5).fill({ pgn: RETI, white: 'femi', black: 'erin' }));
  await world.settled();
  const accuracy = await album.keepAnswer(
    'Board: accuracy',
    erin.run(hall, '/leaderboard', { board: 'Accuracy' }),
  );
  const own = await album.keepAnswer('Board: most improved', erin.choose(accuracy, 'Most improved'));
  await album.keepAnswer('Board: after Leave', erin.click(own, 'Leave'));
}
