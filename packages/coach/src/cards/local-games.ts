import { type Color, type Game, gameKey } from '@blunderdeck/chess';
import { analyses, type Db, keptWork, puzzles } from '@blunderdeck/db';
import type { GamePuzzle } from '@blunderdeck/engine/puzzles';
import type { Analysis, Effort } from '@blunderdeck/engine/search';
import type { Claim } from '@blunderdeck/present';
import type { Actor } from '../actor.ts';
import type { Coach } from '../coach.ts';
import { completeAnalysis } from '../reviews/analyse.ts';
import { storeGame } from '../reviews/stored-game.ts';
import { claimIn } from './claim.ts';
import { storePuzzles } from './confirm.ts';
import { isConfirmedFor } from './deal.ts';
import type { Side } from './plays.ts';

/** A game that was analysed outside the job queue, as on the command line. */
interface LocalWork {
  game: Game;
  analysis: Analysis;
  puzzles: GamePuzzle[];
  mistakes: boolean;
}

async function storeWork(coach: Coach, tx: Db, work: LocalWork): Promise<Omit<Side, 'color'>> {
  const stored = await storeGame(tx, { game: work.game });
  const wanted = { movesKey: stored.movesKey, effort: work.analysis.effort, background: false };
  const { row: earlier } = await analyses.lockOrCreate(tx, wanted);
  await completeAnalysis(coach, tx, earlier, work.analysis);
  await storePuzzles(coach, tx, earlier.id, work.puzzles, work.mistakes);
  return { stored, row: (await analyses.lock(tx, earlier.id)) ?? earlier };
}

/** Keeps the search and nobody's cards. */
export async function storeAnalysedGame(coach: Coach, work: LocalWork): Promise<void> {
  await coach.database.transaction((tx) => storeWork(coach, tx, work));
}

/** Keeps the search and a side's cards. */
export async function keepAnalysedGame(
  coach: Coach,
  { playerId }: Actor,
  side: Pick<Side, 'color' | 'mistakes'>,
  work: LocalWork,
): Promise<Claim> {
  return coach.database.transaction(async (tx) =>
    claimIn(coach, tx, playerId, { ...(await storeWork(coach, tx, work)), ...side }),
  );
}

/** Whether keeping the game again would add nothing. Without a `color`, only its search counts. */
export function isKept(
  { db }: Coach,
  { playerId }: Actor,
  game: Game,
  { color, ...search }: { color?: Color; effort: Effort; mistakes: boolean },
): Promise<boolean> {
  const holder = color && { playerId, color, result: game.result };
  return keptWork.isComplete(db, { movesKey: gameKey(game), ...search }, holder);
}

/** What is stored for these moves, so that they need no search. */
export async function storedWork(
  coach: Coach,
  game: Game,
  effort: Effort,
  mistakes: boolean,
): Promise<{ analysis: Analysis; puzzles?: GamePuzzle[] } | undefined> {
  const row = await analyses.findByMoves(coach.db, gameKey(game), effort);
  if (!row?.analysis) return undefined;
  if (!isConfirmedFor(row, mistakes)) return { analysis: row.analysis };
  const found = (await puzzles.ofAnalysis(coach.db, row.id)).map((puzzle) => puzzle.found);
  return { analysis: row.analysis, puzzles: found.filter(({ label }) => mistakes || label !== 'mistake') };
}
