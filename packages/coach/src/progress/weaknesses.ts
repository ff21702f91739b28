import { type Db, deck, type Play, playLists } from '@blunderdeck/db';
import type { DiagnosisView, SittingView, WeaknessTopic } from '@blunderdeck/present';
import { diagnose, GAMES_FOR_WEAKNESSES } from '@blunderdeck/trainer';
import type { Actor } from '../actor.ts';
import type { PlayError, PlaySummary } from '../cards/summary.ts';
import type { Coach } from '../coach.ts';
import { startSitting } from '../training/sittings.ts';
import { NORMS } from './norms.ts';
import { currentSummary } from './summaries.ts';

/** An error made from this win chance up, in a game that was not won, is one that let the win slip. */
const WINNING = 75;

export interface SummarisedPlay {
  play: Play;
  summary: PlaySummary;
}

/** The games that progress is read from, oldest first. */
export async function recentPlays(db: Db, playerId: string): Promise<SummarisedPlay[]> {
  const newest = await playLists.list(db, { playerId }, GAMES_FOR_WEAKNESSES.most);
  return Array.fromAsync(newest.reverse(), async (play) => ({
    play,
    summary: await currentSummary(db, play),
  }));
}

/** It stands in buttons that outlive a release. */
function keyOf(topic: WeaknessTopic): string {
  if (topic.type === 'kind') return `theme-${topic.kind}`;
  if (topic.type === 'habit') return topic.habit;
  if (topic.type === 'phase') return topic.phase;
  if (topic.type !== 'opening') return topic.type;
  return `${topic.color}-${topic.opening.toLowerCase().replace(/[^a-z\d]+/g, '-')}`;
}

/** No puzzle teaches a player to mind the clock or to play on, so those topics have no errors. */
function topicsOf(error: PlayError, { opening, color, result }: PlaySummary): WeaknessTopic[] {
  const { kind, habit, phase, rushed, timeTrouble, chanceBefore } = error;
  const topics: (WeaknessTopic | false | undefined)[] = [
    kind && { type: 'kind', kind },
    habit && { type: 'habit', habit },
    { type: 'phase', phase },
    phase === 'opening' && opening !== undefined && { type: 'opening', opening, color },
    rushed && { type: 'rushed' },
    timeTrouble && { type: 'time-trouble' },
    (result === 'loss' || result === 'draw') && chanceBefore >= WINNING && { type: 'thrown' },
  ];
  return topics.filter((topic) => !!topic);
}

export function errorsBehind(key: string, played: SummarisedPlay[]): deck.Filter {
  const errors = played.flatMap(({ play: { gameId }, summary }) =>
    summary.errors
      .filter((error) => topicsOf(error, summary).some((topic) => keyOf(topic) === key))
      .map(({ ply }) => ({ gameId, ply })),
  );
  return { errors };
}

/** Drills the cards made from the errors behind a weakness, even if it is no longer one. */
export async function drillWeakness(coach: Coach, actor: Actor, key: string): Promise<SittingView> {
  return startSitting(coach, actor, errorsBehind(key, await recentPlays(coach.db, actor.playerId)));
}

export async function diagnosisOf(
  db: Db,
  playerId: string,
  played: SummarisedPlay[],
): Promise<DiagnosisView> {
  const { weaknesses, ...figures } = diagnose(
    played.map(({ summary }) => summary),
    NORMS,
  );
  return {
    ...figures,
    games: played.length,
    weaknesses: await Array.fromAsync(weaknesses, async ({ cost: _, excess, ...weakness }) => {
      const key = keyOf(weakness);
      const hasCards = await deck.hasToDrill(db, playerId, errorsBehind(key, played));
      return { ...weakness, key, points: excess, hasCards };
    }),
  };
}
