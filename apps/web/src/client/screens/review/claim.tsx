import { COLORS, type Game } from '@blunderdeck/chess';
import { type Claim, claimWords, SIDE_NAMES } from '@blunderdeck/present';
import type { VNode } from 'preact';
import { api, read } from '../../api.ts';
import { POLL_MS } from '../../polling.ts';
import { useTask, useTimer } from '../../ui/hooks.ts';
import { Problem } from '../../ui/states.tsx';
import { WEB, Words } from '../../ui/words.tsx';

const calls = api.reviews[':kind'][':id'].claim;

export type Place = Parameters<typeof calls.$get>[0]['param'];

interface ClaimProps {
  param: Place;
  game: Game;
  claim?: Claim;
  onChange(claim?: Claim): void;
}

/** Asks which side the player had, and then leads to that side's puzzles. */
export function ClaimCard({ param, game, claim, onChange }: ClaimProps): VNode {
  const task = useTask();
  const change = (call: () => Promise<{ claim?: Claim }>): Promise<void> =>
    task.run(async () => onChange((await call()).claim));
  const isWaiting = claim && claim.cards === undefined && !claim.failed;
  useTimer(isWaiting && !task.isBusy && POLL_MS.claim, () => change(() => read(calls.$get({ param }))), [
    claim,
  ]);
  return (
    <section class={`card stack claim${claim ? ' made' : ''}`} aria-label="Your puzzles">
      <p role="status">
        {claim ? (
          <Words text={claimWords(claim, WEB)} />
        ) : (
          <>
            <strong>Which side were you?</strong> Your errors become your puzzles.
          </>
        )}
      </p>
      <Problem failure={task.failure} />
      <div class="actions">
        {claim ? (
          <>
            <button
              type="button"
              class="button quiet"
              onClick={() => change(() => read(calls.$delete({ param })))}
            >
              That was not me
            </button>
            {claim.failed && (
              <button
                type="button"
                class="button"
                onClick={() => change(() => read(calls.$post({ param, json: { color: claim.color } })))}
              >
                Try again
              </button>
            )}
            {!!claim.cards && (
              <a class="button main" href={`/train?play=${claim.playId}`}>
                Train this game
              </a>
            )}
          </>
        ) : (
          COLORS.map((color) => (
            <button
              type="button"
              key={color}
              class="button"
              onClick={() => change(() => read(calls.$post({ param, json: { color } })))}
            >
              <span class={`side ${color}`} />
              <span class="unseen">I played {SIDE_NAMES[color]}: </span>
              <span class="clipped">{game[color].name}</span>
            </button>
          ))
        )}
      </div>
    </section>
  );
}
