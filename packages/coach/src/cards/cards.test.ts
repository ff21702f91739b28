import { readFileSync } from 'node:fs';
import { gameFromMoves } from '@blunderdeck/chess';
import { accounts, cards, players, practice, puzzles, requests } from '@blunderdeck/db';
import { createEnginePool } from '@blunderdeck/engine/uci';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import {
  claimOn,
  claimSide,
  dailySettings,
  keepAnalysedGame,
  listCards,
  requestReview,
  seeMember,
  shelveCards,
  standingBoard,
  startEngineWork,
  startSiteWork,
  undoClaim,
  viewRequest,
  wantedInText,
  whenCardsAreMade,
} from '../index.ts';
import { openClub, type TestPlayer } from '../testing/club.ts';
import { missedMates, oneError } from '../testing/errors.ts';

const engines = createEnginePool({ count: 1 });
afterAll(() => engines.close());
const { coach, at, newPlayer } = await openClub();
await startSiteWork(coach);
await startEngineWork(coach, engines, 1);

let player: TestPlayer;
beforeEach(() => {
  at('2027-01-04T12:00Z');
  player = newPlayer();
});

async function reviewed({ actor }, games) {
  const wanted = typeof games === 'string' ? await wantedInText(games, true) : games;
  const requestId = await requestReview(coach, actor, {
    key: crypto.randomUUID(),
    origin: 'command',
    effort: 'quick',
    wanted,
    address: { channelId: 'general' },
  });
  await expect.poll(async () => (await viewRequest(coach, actor, requestId)).kind).not.toBe('working');
  return viewRequest(coach, actor, requestId);
}
const claimed = async (who, itemId, color) =>
  whenCardsAreMade(coach, who.actor, await claimSide(coach, who.actor, itemId, color), 60);

describe('with the engine', () => {
  const short = readFileSync(new URL('../../../../examples/short.pgn', import.meta.url), 'utf8');

  test('a PGN becomes a review, a card, a daily puzzle and a place on the board', async () => {
    const { itemId } = await reviewed(player, short);
    const [claim, doubled] = await Promise.all([
      claimed(player, itemId, 'black'),
      claimed(player, itemId, 'black'),
    ]);
    expect(doubled).toEqual(claim);
    expect((await claimed(player, itemId, 'white')).color).toBe('black');
    expect((await player.cards()).map(({ timesErred }) => timesErred)).toEqual(Array(claim.cards).fill(1));
    const { sitting } = await player.sets({ state: 'on', hour: 9 });
    expect(await player.finishes(sitting, () => false)).toMatchObject({ tried: claim.cards, streak: 1 });
    await seeMember(coach, { serverId: 'club', playerId: player.id }, 'Savielly');
    expect((await standingBoard(coach, 'club')).rows).toMatchObject([{ name: 'Savielly', value: 10 }]);
  });

  test('a game with no error worth a card says so', async () => {
    const { itemId } = await reviewed(player, '1. e4 e5 2. Nf3 Nc6 3. Bb5 *');
    expect((await claimed(player, itemId, 'white')).cards).toBe(0);
  });

  test("Bob posts two of Alice's games: she gets the cards for her moves, and he gets none", async () => {
    const [alice, bob] = [player, newPlayer()];
    await players.enter(coach.db, alice.id, coach.now());
    await accounts.add(coach.db, {
      playerId: alice.id,
      site: 'lichess',
      username: 'alice',
      displayName: 'Alice',
      code: '',
    });
    const wanted = [
      ['white', 'e4 e5 Nf3 Nc6 Bc4 Nd4 Nxe5 Qg5 Nxf7 Qxg2 Rf1 Qxe4+ Be2 Nf3#'],
      ['black', 'e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#'],
    ].map(([color, moves]) => ({
      kind: 'fetched',
      fetched: {
        game: gameFromMoves(moves.split(' '), { site: 'lichess' }),
        sourceKey: color,
        accounts: { [color]: 'alice' },
      },
    }));
    const { entries } = await reviewed(bob, wanted);
    for (const { itemId } of entries)
      await whenCardsAreMade(coach, alice.actor, await claimOn(coach, alice.actor, itemId), 60);
    const shelf = (await listCards(coach, alice.actor, 'active', 0)).entries;
    const sides = new Set(
      (await cards.all(coach.db, alice.id)).map(
        ({ found, game }) => `${found.color} in ${game.moves.length}`,
      ),
    );
    expect([...sides].sort()).toEqual(['black in 7', 'white in 14']);
    expect(await bob.cards()).toEqual([]);
    await reviewed(alice, wanted);
    expect((await listCards(coach, alice.actor, 'active', 0)).entries).toEqual(shelf);
  });

  test('an answer that is not stored is searched before it is failed, and remembered', async () => {
    const fen = '1rb2r2/5pkP/3p4/q1n5/6P1/1BP2P2/P2Q4/1K1R2NR w - - 0 23';
    await player.plays(oneError(fen, ['Ne2'], ['d2h6'], { mate: 2 }));
    expect(await player.answers(await player.sits(), 'd2g5')).toMatchObject({
      outcome: 'right',
      grade: 'good',
    });
    const [{ puzzleId }] = await player.cards();
    expect(await puzzles.findVerdict(coach.db, { puzzleId, step: 0, uci: 'd2g5' })).toMatchObject({
      correct: true,
    });
  });

  test('a wrong answer is Again, and shows its refutation', async () => {
    await player.plays(oneError('3r3k/6pp/3Q4/q7/8/4P2P/6P1/5RK1 b - - 0 1', ['Qa1'], ['d8g8'], { cp: 0 }));
    expect(await player.answers(await player.sits(), 'd8d6')).toMatchObject({
      outcome: 'wrong',
      grade: 'again',
      refutation: ['Rf8#'],
    });
  });

  test('a game is confirmed again for a player who asks for Mistakes', async () => {
    const { itemId } = await reviewed(player, '1. e4 e5 2. Nf3 f6 3. Nxe5 Qe7 *');
    const confirmed = async () => (await requests.reviewedItem(coach.db, itemId)).analysis.confirmed;
    await claimed(newPlayer(), itemId, 'black');
    expect(await confirmed()).toBe('blunders');
    await player.sets({ mistakes: true });
    await claimed(player, itemId, 'black');
    expect(await confirmed()).toBe('mistakes');
  });
});

test('a Mistake becomes a card only for a player who asks', async () => {
  const work = { ...missedMates(500, ['Kh1', 'Kh8', 'Kg1']), mistakes: true };
  work.puzzles[1].label = 'mistake';
  await player.sets({ mistakes: true });
  expect([(await player.plays(work)).cards, (await newPlayer().plays(work)).cards]).toEqual([2, 1]);
});

test.each([true, false])(
  'mistakes asked for one game add to its cards, and leave the setting %s',
  async (setting) => {
    const work = { ...missedMates(500, ['Kh1', 'Kh8', 'Kg1']), mistakes: true };
    work.puzzles[1].label = 'mistake';
    await player.sets({ mistakes: setting });
    const kept = [];
    for (const mistakes of [false, true, true, false])
      kept.push((await keepAnalysedGame(coach, player.actor, { color: 'white', mistakes }, work)).cards);
    expect(kept).toEqual([1, 2, 2, 2]);
    expect(await player.cards()).toMatchObject([{ timesErred: 1 }, { timesErred: 1 }]);
    expect(await dailySettings(coach, player.actor)).toMatchObject({ trainsMistakes: setting });
  },
);

describe('the same position', () => {
  test('is one card, which repeating the error makes due and undoing that game puts back', async () => {
    await player.plays(missedMates(0));
    await player.finishes();
    const [before] = await player.cards();
    at('2027-01-06T12:00Z');
    expect((await player.sits()).kind).toBe('summary');
    const { playId } = await player.plays(missedMates(0, ['Kf1']));
    expect(await player.cards()).toMatchObject([{ id: before.id, dueDay: '2027-01-06', timesErred: 2 }]);
    await undoClaim(coach, player.actor, playId);
    expect(await player.cards()).toEqual([{ ...before, pooledOn: '2027-01-06' }]);
  });

  test('shows the remaining game once the first is undone', async () => {
    const { playId } = await player.plays(missedMates(0));
    await player.plays(missedMates(0, ['Kf1']));
    await undoClaim(coach, player.actor, playId);
    expect((await player.sits()).task.played.san).toBe('Kf1');
  });

  test('stays dropped when the error is repeated', async () => {
    await player.errs();
    await player.presses(await player.sits(), 'drop');
    await player.plays(missedMates(0, ['Kf1']));
    expect(await player.cards()).toMatchObject([{ status: 'dropped' }]);
  });
});

test("undo takes back a game's cards, only for its owner, and a tried one comes back with its log", async () => {
  const work = missedMates(0, ['Kh1', 'Kh8', 'Kg1']);
  const { playId } = await player.plays(work);
  await player.answers(await player.sits());
  const [tried] = await player.cards();
  const stranger = newPlayer();
  await stranger.errs();
  await undoClaim(coach, stranger.actor, playId);
  expect(await player.cards()).toHaveLength(2);
  await undoClaim(coach, player.actor, playId);
  await shelveCards(coach, player.actor, [tried.id], true);
  expect(await player.cards()).toEqual([]);
  await player.plays(work);
  expect(await player.cards()).toMatchObject([tried, { dueDay: null }]);
  expect(await practice.logOf(coach.db, tried.id)).toHaveLength(1);
});

test('the pool serves the latest game first, whichever was reviewed last, and old games too', async () => {
  const days = ['2026-12-25', '2027-01-03', '1910-03-01'];
  const works = days.map((playedAt, index) => {
    const work = missedMates(100 + index);
    return { ...work, game: { ...work.game, playedAt } };
  });
  for (const work of works) await player.plays(work);
  const served = [];
  await player.finishes(undefined, (fen) => served.push(fen));
  expect(served).toEqual([1, 0, 2].map((index) => works[index].game.startFen));
});

test('a new card lapses after 30 days in the pool, and can be restored', async () => {
  await player.errs();
  at('2027-02-02T23:59Z');
  expect((await player.sits()).kind).toBe('puzzle');
  at('2027-02-03T00:00Z');
  expect(await player.sits()).toMatchObject({ kind: 'summary', hasMore: false });
  const [card] = (await listCards(coach, player.actor, 'inactive', 7)).entries;
  expect(card.standing).toBe('lapsed');
  await shelveCards(coach, player.actor, [card.id], true);
  expect((await player.sits()).kind).toBe('puzzle');
});
