import { COLORS, type Color, START_FEN } from '@blunderdeck/chess';
import {
  type AnalysisRow,
  accounts,
  analyses,
  cards,
  coaching,
  type Db,
  type GameRow,
  games,
  homework,
  type Play,
  type Player,
  players,
  plays,
  type RequestRow,
} from '@blunderdeck/db';
import { withNotes } from '@blunderdeck/engine/review';
import type { Coach } from '../coach.ts';
import { dealCards } from './deal.ts';
import { type PlaySummary, summarisePlay, summaryColumns } from './summary.ts';

const LEAST_RANKED_PLIES = 20;

async function summaryOf(stored: GameRow, { analysis }: AnalysisRow, color: Color): Promise<PlaySummary> {
  if (!analysis) throw new Error('A game is claimed only after its analysis.');
  return summarisePlay(stored.game, await withNotes(stored.game, analysis), color);
}

export interface Side {
  stored: GameRow;
  row: AnalysisRow;
  color: Color;
  /** Whether this game's mistakes make cards, whatever the player's setting. */
  mistakes?: boolean;
}

/** A game that the player holds has come again: it may now be finished, want its mistakes, or have had its cards given up. */
async function renewed(
  tx: Db,
  play: Play,
  { stored, row, color, mistakes }: Side,
): Promise<Play | undefined> {
  const isOtherCopy = play.gameId !== stored.id && stored.game.result !== '*';
  const hasEnded = isOtherCopy && (await games.get(tx, play.gameId)).game.result === '*';
  if (hasEnded) await cards.moveToGame(tx, play.playerId, play.gameId, stored.id);
  else if (play.cardState === 'dealt') return mistakes && color === play.color ? play : undefined;
  const held = hasEnded ? stored : await games.get(tx, play.gameId);
  const summary = summaryColumns(await summaryOf(held, row, play.color));
  return plays.update(tx, play.id, { analysisId: row.id, gameId: held.id, ...summary });
}

/**
 * The one way in which a side becomes a player's, and its errors their cards, whether they claim it or a site
 * credits it. A player holds one side of a game, the first. The caller holds both locks.
 */
export async function holdSide(
  coach: Coach,
  tx: Db,
  player: Player,
  side: Side,
  { evenIfUndone }: { evenIfUndone: boolean },
): Promise<Play> {
  const { stored, row, color, mistakes } = side;
  const known = await plays.findFor(tx, player.id, stored);
  await coaching.noteChangeOfGames(tx, player.id);
  if (known && !known.claimed && !evenIfUndone) return known;
  // The side no longer rests on an earlier handout, so that coach cannot take it back.
  if (known && (!known.claimed || known.color === color)) await homework.dropHandout(tx, known.id);
  if (known?.claimed) {
    const play = await renewed(tx, known, side);
    return play ? dealCards(coach, tx, player, play, row, mistakes) : known;
  }
  const details = {
    gameId: stored.id,
    analysisId: row.id,
    color,
    claimed: true,
    ...summaryColumns(await summaryOf(stored, row, color)),
    timeClass: stored.game.timeClass,
    playedAt: playedAt(coach, stored),
  };
  const play = await (known
    ? plays.update(tx, known.id, details)
    : plays.add(tx, { ...details, playerId: player.id }));
  return dealCards(coach, tx, player, play, row, mistakes);
}

/** A daily game is dated by its end, or it would be old news on the day that it arrives. */
function playedAt(coach: Coach, { game }: GameRow): Date {
  const stated = new Date(game.finishedAt ?? game.playedAt ?? '');
  return stated.getUTCFullYear() > 1000 && stated <= coach.now() ? stated : coach.now();
}

/** Another copy of the same moves may have another result, and clocks. */
async function summaryAnew(tx: Db, play: Play, stored: GameRow): Promise<Partial<Play> | undefined> {
  const row = await analyses.find(tx, play.analysisId);
  return row && summaryColumns(await summaryOf(stored, row, play.color));
}

/** A site vouches for who played its games, so their cards go to those players, whoever posted the link. */
export async function creditLinkedPlayers(
  coach: Coach,
  tx: Db,
  request: RequestRow,
  stored: GameRow,
  row: AnalysisRow,
): Promise<void> {
  const { site, rated, moves, startFen, variant, timeClass } = stored.game;
  const rankable = rated && moves.length >= LEAST_RANKED_PLIES && startFen === START_FEN && !variant;
  for (const color of COLORS) {
    const username = stored[`${color}Account`];
    if (!site || !username) continue;
    for (const account of await accounts.holders(tx, site, username)) {
      const player = await players.lock(tx, account.playerId);
      if (!player) continue;
      const play = await holdSide(coach, tx, player, { stored, row, color }, { evenIfUndone: false });
      const followed = request.origin === 'follow' && request.playerId === player.id && account.followedSince;
      const ranking = rankable &&
        followed && {
          rankedAccountId: account.id,
          rankedAccuracy: (await summaryOf(stored, row, color)).accuracy,
        };
      // What the site says replaces what a PGN of the same game said.
      await plays.update(tx, play.id, {
        ...(play.gameId !== stored.id && (await summaryAnew(tx, play, stored))),
        gameId: stored.id,
        timeClass,
        playedAt: playedAt(coach, stored),
        ...ranking,
      });
    }
  }
}
