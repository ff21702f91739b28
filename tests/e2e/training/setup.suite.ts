import { serverSettings } from '@blunderdeck/coach';
import { describe, expect, test } from 'vitest';
import { answerTo, tap } from '../gestures.ts';
import { MISSED_MATE } from './lessons.ts';
import { MONDAY, regular, rowsOf } from './members.ts';
import { practice } from './practice.ts';

const { newPlayer, passTo } = practice;

describe('/setup', () => {
  async function withBoard() {
    const made = await newPlayer();
    const channel = made.club.addChannel('board');
    const setup = await made.player.run(made.hall, '/setup').waitFor('Set up');
    const moveTo = (...picks) => answerTo(made.player.choose(setup, picks, { menu: 'No leaderboard' }));
    await moveTo(channel);
    const standing = await channel.waitFor('Nobody is on this board');
    await practice.world.settled();
    return { ...made, channel, setup, moveTo, standing };
  }

  test('is for managers only, even with its menus on screen', async () => {
    const { player, club, hall } = await newPlayer();
    expect(() => club.addMember('bob').run(hall, '/setup')).toThrow();
    const setup = await player.run(hall, '/setup').waitFor('Set up');
    club.addMember(player, { manager: false });
    await player.choose(setup, 'In a thread').waitFor('Manage Server');
    expect((await serverSettings(practice.world.coach, club.id)).repliesInThread).toBe(false);
  });

  test('chooses the channels, threads and the scale, for that server alone', async () => {
    const [{ player, club, hall }, other] = [await newPlayer(), await newPlayer()];
    const games = club.addChannel('games');
    const setup = await player.run(hall, '/setup').waitFor('Set up');
    await answerTo(player.choose(setup, games, { menu: 'Every channel' }));
    for (const pick of ['In a thread', 'Chess.com']) await answerTo(player.choose(setup, pick));

    const { link } = practice.world.lichess.addGame(MISSED_MATE);
    const [ignored, said] = [player.say(hall, link), player.say(games, link)];
    expect((await said.waitForReply(/Accuracy on the Chess\.com/)).channel).toBe(said.thread);
    const elsewhere = await other.player.say(other.hall, link).waitForReply('Accuracy on the Lichess');
    expect([elsewhere.channel, ignored.replies]).toEqual([other.hall, []]);

    games.deny('CreatePublicThreads');
    await player.run(hall, '/setup').waitFor('**Create Public Threads** permission');
    games.delete();
    await player.run(hall, '/setup').waitFor('channels that I watched were deleted');
  });

  test('the standing board is kept current, posted again when deleted, and follows its channel', async () => {
    const { player, club, hall, channel, moveTo, standing } = await withBoard();
    const bob = await regular(club, 'bob');
    // Any change of settings sends the waiting edit now.
    await player.run(hall, '/setup').waitFor('Set up');
    await standing.waitFor('bob · 10 points');
    expect(await tap(bob, standing, 'My rank')).toContain('**bob** is number 1');

    await practice.world.settled();
    standing.delete();
    const again = await channel.waitFor('bob · 10 points');
    await practice.world.settled();
    await moveTo(hall);
    await Promise.all([hall.waitFor('bob · 10 points'), again.waitForDeletion(), practice.world.settled()]);
    await moveTo(channel);
    const back = await channel.waitFor('bob · 10 points');
    await tap(bob, back, 'Leave');
    await back.waitFor('Nobody');
    await practice.world.settled();
    await moveTo();
    await back.waitForDeletion();
    expect(channel.botMessages).toEqual([]);
  });

  test("each week's winners are announced once, without leavers, and an empty week not at all", async () => {
    await passTo(13, MONDAY);
    const { club, channel, standing } = await withBoard();
    const [, carol] = [await regular(club, 'bob'), await regular(club, 'carol')];
    await standing.waitFor('carol · 10 points');
    club.removeMember(carol);
    await passTo(13, MONDAY);
    const winners = await channel.waitFor('Winners of the week');
    expect(rowsOf(winners)).toEqual(['1. bob 10']);
    await standing.waitFor('Nobody');
    await practice.world.restart();
    await passTo(13, MONDAY);
    await practice.world.settled();
    expect(channel.botMessages).toEqual([standing, winners]);
  });

  test('a missing permission or a deleted channel is named, and costs no refused request', async () => {
    const { player, hall, channel, standing } = await withBoard();
    const { requests } = practice.world.discord;
    const before = requests.length;
    channel.deny('SendMessages');
    standing.delete();
    await player.run(hall, '/setup').waitFor(`**Send Messages** permission in <#${channel.id}>`);
    await practice.world.settled();
    channel.allow('SendMessages');
    await player.run(hall, '/setup').waitFor('Set up');
    await channel.waitFor('Training');
    await practice.world.settled();

    channel.delete();
    await player.run(hall, '/setup').waitFor('leaderboard channel was deleted');
    await practice.world.settled();
    expect(requests.slice(before).filter(({ status }) => status === 403)).toEqual([]);
  });

  test('hello is said once, an outage keeps the settings, and removal deletes them', async () => {
    const [{ player, club, hall }, removedWhileDown] = [await withBoard(), await withBoard()];
    const { world } = practice;
    expect(await tap(player, await hall.waitFor("I'm Blunderdeck"), 'How it works')).toContain('7 points');
    club.sufferOutage();
    await world.restart(() => removedWhileDown.club.removeBot());
    await world.settled();
    expect(hall.botMessages).toHaveLength(1);
    expect((await serverSettings(world.coach, club.id)).boardChannelId).not.toBeNull();
    expect(await serverSettings(world.coach, removedWhileDown.club.id)).toBeUndefined();

    club.removeBot();
    await expect.poll(() => serverSettings(world.coach, club.id)).toBeUndefined();
  });

  test('hello goes to the first channel that will take it', async () => {
    const club = practice.world.discord.addServer('Club', { withBot: false });
    club.general.deny('SendMessages');
    const lobby = club.addChannel('lobby');
    club.addBot();
    expect((await lobby.waitFor("I'm Blunderdeck")).text).toContain('/review');
  });
});
