import { setImmediate } from 'node:timers/promises';
import { analyses, club, games, servers } from '@blunderdeck/db';
import { type Review, type ReviewedMove, reviewGame, withNotes } from '@blunderdeck/engine/review';
import { boardAt, type Honour, type WeekHonours } from '@blunderdeck/present';
import { addDays, DAY_MS, type Day, hourOn } from '@blunderdeck/trainer';
import { PROGRESS_SCALE, summaryIn } from '../cards/summary.ts';
import type { Coach } from '../coach.ts';
import { BASELINE_DAYS } from '../servers/leaderboard.ts';
import { asMention } from '../servers/members.ts';
import { type Audience, isPublicTo, isWithinReach, placeOf } from './audience.ts';

/** The latest games that are looked at in each span of time. */
const MOST_GAMES = { inAll: 1000, aMember: 20, reviewed: 300 };
/** Accuracy comes cheap in a short game. */
const LEAST_PLIES = 30;
const LEAST_COMPARED_GAMES = 3;
/** A game from before that is no news, and may be a classic that somebody claimed. */
const MOST_DAYS_OLD = 7;

type Entry = club.OwnPostedGame & { accuracy: number };
type IsPublic = (entry: Entry) => Promise<boolean>;

/**
 * Only games that their own player posted. To name a member for a game that someone else posted would tell the
 * server whose account that is.
 */
async function entriesIn(
  coach: Coach,
  serverId: string,
  audience: Audience,
  range: { from: Date; to: Date },
): Promise<Entry[]> {
  const byMember = new Map<string, Entry[]>();
  for (const game of await club.ownPostedGames(coach.db, serverId, range, MOST_GAMES.inAll)) {
    const { play } = game;
    const { accuracy } = summaryIn(play);
    const own = byMember.get(play.playerId) ?? [];
    if (accuracy === undefined || +game.askedAt - +play.playedAt > MOST_DAYS_OLD * DAY_MS) continue;
    if (own.length === MOST_GAMES.aMember || own.some((each) => each.play.id === play.id)) continue;
    if (await isWithinReach(audience, game)) byMember.set(play.playerId, [...own, { ...game, accuracy }]);
  }
  return [...byMember.values()].flat().sort((a, b) => b.itemId - a.itemId);
}

function honourFor(coach: Coach, entry: Entry): Honour {
  const { play, name, seenAt } = entry;
  return { ...asMention(coach, { playerId: play.playerId, name, seenAt }), review: placeOf(entry) };
}

/** The finished games, the most accurate first. */
async function* reviewed(coach: Coach, entries: Entry[]): AsyncGenerator<Entry & { review: Review }> {
  for (const entry of entries.slice(0, MOST_GAMES.reviewed).sort((a, b) => b.accuracy - a.accuracy)) {
    await setImmediate();
    const { game } = await games.get(coach.db, entry.gameId);
    const analysis = game.result !== '*' && (await analyses.find(coach.db, entry.analysisId))?.analysis;
    if (analysis)
      yield { ...entry, review: reviewGame(game, await withNotes(game, analysis), PROGRESS_SCALE) };
  }
}

function finestOf({ highlight, moves }: Review, { play }: Entry): ReviewedMove | undefined {
  const own = [highlight ?? [], moves].flat().filter(({ color }) => color === play.color);
  return own.find(({ label }) => label === 'brilliant') ?? own.find(({ label }) => label === 'great');
}

async function bestPlay(
  coach: Coach,
  entries: Entry[],
  isPublic: IsPublic,
  puzzledItemIds: (number | null)[],
): Promise<Pick<WeekHonours, 'bestGame' | 'finestMove'>> {
  const best: WeekHonours = {};
  for await (const { review, ...entry } of reviewed(coach, entries)) {
    const { color } = entry.play;
    const { winner, moves } = review.story;
    const isBest = !best.bestGame && review.moves.length >= LEAST_PLIES && (winner ?? color) === color;
    // A fine move may be the answer to the puzzle of the day.
    const move = puzzledItemIds.includes(entry.itemId) ? undefined : finestOf(review, entry);
    const isFinest = move && (!best.finestMove || move.label === 'brilliant');
    const wantsMove = isFinest && best.finestMove?.move.label !== 'brilliant';
    if (!(isBest || wantsMove) || !(await isPublic(entry))) continue;
    const honour = honourFor(coach, entry);
    if (isBest) best.bestGame = { ...honour, accuracy: entry.accuracy, color, moves, isDraw: !winner };
    if (wantsMove) best.finestMove = { ...honour, move, board: boardAt(review, move, color) };
    if (best.bestGame && best.finestMove?.move.label === 'brilliant') break;
  }
  return best;
}

function meanOf(entries: Entry[]): number {
  return Math.round((10 * entries.reduce((sum, { accuracy }) => sum + accuracy, 0)) / entries.length) / 10;
}

interface Rise {
  now: Entry[];
  before: Entry[];
}

function gainIn({ now, before }: Rise): number {
  return Math.min(now.length, before.length) < LEAST_COMPARED_GAMES ? 0 : meanOf(now) - meanOf(before);
}

/** Like is compared with like: each member's games of one time class. */
async function mostImproved(
  coach: Coach,
  all: Rise,
  isPublic: IsPublic,
): Promise<WeekHonours['mostImproved']> {
  const keyOf = ({ play }: Entry): string => `${play.playerId} ${play.timeClass}`;
  const earlier = Map.groupBy(all.before, keyOf);
  const rises = [...Map.groupBy(all.now, keyOf)]
    .map(([key, now]) => ({ now, before: earlier.get(key) ?? [] }))
    .sort((a, b) => gainIn(b) - gainIn(a));
  const standing = async (entries: Entry[]): Promise<Entry[]> =>
    (await Array.fromAsync(entries, async (each) => ((await isPublic(each)) ? [each] : []))).flat();
  let best: Rise = { now: [], before: [] };
  for (const rise of rises) {
    if (gainIn(rise) <= gainIn(best)) break;
    const checked = { now: await standing(rise.now), before: await standing(rise.before) };
    if (gainIn(checked) > gainIn(best)) best = checked;
  }
  const [latest] = best.now;
  return (
    latest && {
      ...honourFor(coach, latest),
      from: meanOf(best.before),
      to: meanOf(best.now),
      timeClass: latest.play.timeClass ?? undefined,
    }
  );
}

/** For a delivery: the week's best game, finest move and most improved player, where there are any. */
export async function weekHonours(
  coach: Coach,
  serverId: string,
  week: Day,
  audience: Audience,
): Promise<WeekHonours> {
  const timeZone = (await servers.find(coach.db, serverId))?.timeZone ?? 'UTC';
  const midnight = (days: number): Date => hourOn(addDays(week, days), 0, timeZone);
  const now = await entriesIn(coach, serverId, audience, { from: midnight(0), to: midnight(7) });
  if (now.length === 0) return {};
  const earlier = await entriesIn(coach, serverId, audience, {
    from: midnight(-BASELINE_DAYS),
    to: midnight(0),
  });
  const isPublic: IsPublic = (entry) => isPublicTo(coach, audience, entry);
  const puzzled = (await club.openIn(coach.db, serverId)).map(({ itemId }) => itemId);
  const before = earlier.filter(({ play }) => !now.some((each) => each.play.id === play.id));
  return {
    ...(await bestPlay(coach, now, isPublic, puzzled)),
    mostImproved: await mostImproved(coach, { now, before }, isPublic),
  };
}
