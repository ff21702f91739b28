import { COLORS, type Game } from '@blunderdeck/chess';
import { type Claim, claimWords, SIDE_NAMES } from '@blunderdeck/present';
import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { api, read } from '../../api.ts';
import { pauseMs } from '../../polling.ts';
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
  const looks = useMemo(() => ({ count: 1 }), [isWaiting]);
  const shown = useRef(claim);
  shown.current = claim;
  // Apart from the buttons' task, so that a tap during a look is not dropped, nor undone by its answer.
  const looking = useTask();
  async function look(): Promise<void> {
    looks.count++;
    const found = await read(calls.$get({ param }));
    if (shown.current === claim) onChange(found.claim);
  }
  useTimer(isWaiting && !looking.isBusy && pauseMs(looks.count), () => looking.run(look), [claim]);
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
      <Problem failure={task.failure ?? (isWaiting ? looking.failure : undefined)} />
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
