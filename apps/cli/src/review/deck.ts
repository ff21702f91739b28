import type { Game } from '@blunderdeck/chess';
import { closeCoach, isKept, keepAnalysedGame, storeAnalysedGame, storedWork } from '@blunderdeck/coach';
import type { Effort } from '@blunderdeck/engine/search';
import { counted } from '@blunderdeck/present';
import { LOCAL_PLAYER, openLocalCoach } from '../local-player.ts';
import type { Settings } from '../settings.ts';
import { findSide, sideOf } from './side.ts';
import type { Work } from './work.ts';

/** The local player's cards, as `review --as` uses them. */
export interface Deck {
  stored(game: Game, effort: Effort): Promise<Partial<Work> | undefined>;
  /** Whether an earlier run has done all that this one would. */
  has(game: Game, effort: Effort): Promise<boolean>;
  /** Gives the message that says what was kept. */
  keep(work: Work): Promise<string>;
  close(): Promise<void>;
}

export async function openDeck(settings: Settings, side: string, mistakes: boolean): Promise<Deck> {
  const coach = await openLocalCoach(settings, 'review');
  return {
    stored: (game, effort) => storedWork(coach, game, effort, mistakes),
    has: (game, effort) =>
      isKept(coach, LOCAL_PLAYER, game, { color: findSide(game, side), effort, mistakes }),
    async keep(work) {
      const done = { ...work, puzzles: work.found, mistakes };
      // Other people's games in a file are not searched again either.
      if (!findSide(work.game, side)) await storeAnalysedGame(coach, done);
      const wanted = sideOf(work.game, side);
      const { color, cards = 0 } = await keepAnalysedGame(
        coach,
        LOCAL_PLAYER,
        { color: wanted, mistakes },
        done,
      );
      if (color !== wanted)
        return `You already hold ${color}'s side of this game, so nothing was added. To change sides, open it in: blunderdeck web`;
      if (cards === 0) return `No error by ${color} in this game makes a fair puzzle, so there are no cards.`;
      return `Kept ${counted(cards, 'card')} of ${color}'s errors. Solve them with: blunderdeck train`;
    },
    close: () => closeCoach(coach),
  };
}
