import '../../styles/pages.css';
import { counted, percent } from '@blunderdeck/present';
import type { InferResponseType } from 'hono/client';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { useLocation, useRoute } from 'preact-iso/router';
import { api, read } from '../../api.ts';
import { POLL_MS, pauseMs } from '../../polling.ts';
import { Pager } from '../../ui/fields.tsx';
import { useLoad, useQuery, useRedirect, useTask } from '../../ui/hooks.ts';
import { Empty, Problem, Screen, Unloaded } from '../../ui/states.tsx';
import { lastSent, sendGames } from './add-form.tsx';
import { Mend } from './mend.tsx';

const MOST_NAMES = 6;
const calls = api.requests[':requestId'];

type View<Kind> = Extract<InferResponseType<typeof calls.$get>, { kind: Kind }>;

function UsernameForm({ requestId }: { requestId: string }): VNode | null {
  const { route } = useLocation();
  const task = useTask();
  const { body } = lastSent;
  if (!body || `${lastSent.requestId}` !== requestId) return null;
  return (
    <form
      class="card stack"
      onSubmit={(event) => {
        event.preventDefault();
        const username = `${new FormData(event.currentTarget).get('username')}`;
        void task.run(async () => {
          const sent = await sendGames(body, crypto.randomUUID(), username);
          if ('requestId' in sent) route(`/games/sent/${sent.requestId}`, true);
        });
      }}
    >
      <label class="stack">
        <strong>The Chess.com username of either player</strong>
        <input name="username" required autocapitalize="off" spellcheck={false} />
      </label>
      <Problem failure={task.failure} />
      <button type="submit" class="button main" aria-busy={task.isBusy}>
        Find the game
      </button>
    </form>
  );
}

function WhoAreYou({ requestId }: { requestId: string }): VNode {
  const param = { requestId };
  const players = useLoad(() => read(calls.players.$get({ param })), [requestId]);
  const [claimed, setClaimed] = useState<{ name: string; games: number }>();
  const task = useTask();
  if (claimed)
    return (
      <div class="card stack">
        <p role="status">
          You are <strong>{claimed.name}</strong> in {counted(claimed.games, 'game')}. Your puzzles join your
          deck as they are made.
        </p>
        <a class="button main" href="/train">
          Start training
        </a>
      </div>
    );
  return (
    <div class="card stack">
      <h2>Which player are you?</h2>
      <p class="muted">
        Your errors become your puzzles. If your name is not here, open a game and pick your side.
      </p>
      <div class="actions">
        {players.value?.slice(0, MOST_NAMES).map(({ name, games, seat }) => (
          <button
            type="button"
            key={name}
            class="button"
            onClick={() =>
              task.run(async () => setClaimed(await read(calls.claim.$post({ param, json: seat }))))
            }
          >
            <span class="clipped">{name}</span> <small>{counted(games, 'game')}</small>
          </button>
        ))}
      </div>
      <Problem failure={task.failure ?? players.failure} />
    </div>
  );
}

/** On whatever was sent and not reviewed. */
function Notes({ notes }: Pick<View<'review'>, 'notes'>): VNode {
  return (
    <>
      {notes.map((note) => (
        <p key={note} class="card">
          {note}
        </p>
      ))}
    </>
  );
}

function Summary({ view, requestId }: { view: View<'summary'>; requestId: string }): VNode {
  const [, change] = useQuery();
  return (
    <Screen title={`${counted(view.reviewed, 'game')} reviewed`}>
      <Notes notes={view.notes} />
      {view.reviewed > 0 && <WhoAreYou requestId={requestId} />}
      {view.entries.some((entry) => 'problem' in entry && entry.problem.needsUsername) && (
        <UsernameForm requestId={requestId} />
      )}
      <ul class="card rows">
        {view.entries.map((entry) => (
          <li key={entry.number}>
            {'problem' in entry ? (
              <div>
                <span class="grow">
                  Game {entry.number}
                  {entry.problem.players &&
                    `: ${entry.problem.players.white} – ${entry.problem.players.black}`}
                  <small>{entry.problem.message}</small>
                </span>
              </div>
            ) : (
              <a href={`/review/item/${entry.itemId}`}>
                <span class="grow">
                  <strong class="clipped">{entry.sides.map(({ name }) => name).join(' – ')}</strong>
                  {entry.notes.map((note) => (
                    <small key={note}>{note}</small>
                  ))}
                  <small>Accuracy {entry.sides.map(({ accuracy }) => accuracy).join(' and ')}</small>
                </span>
                {entry.result.replaceAll('1/2', '½')}
              </a>
            )}
            {'problem' in entry && entry.problem.wrongMove && <Mend wrongMove={entry.problem.wrongMove} />}
          </li>
        ))}
      </ul>
      <Pager {...view} onTurn={(page) => change({ page })} />
    </Screen>
  );
}

function Working({ view }: { view: View<'working'> }): VNode {
  const { games, finished, progress, gamesAhead, delay } = view;
  return (
    <div class="card stack">
      <div class="spread">
        <strong>
          {games > 1 ? `${finished} of ${games} games done` : 'The engine is going through your game'}
        </strong>
        <span>{percent(progress)}</span>
      </div>
      <progress aria-label="Reviewing" value={progress} />
      {gamesAhead > 0 && <p class="muted">Number {gamesAhead + 1} in the queue.</p>}
      {delay && <p role="status">{delay.message} I will keep trying.</p>}
      <small>It goes on if you leave this page.</small>
    </div>
  );
}

export default function RequestScreen(): VNode {
  const { requestId = '' } = useRoute().params;
  const redirect = useRedirect();
  const [{ page = '0' }] = useQuery();
  const looks = useMemo(() => ({ count: 0 }), [requestId]);
  const load = useLoad(
    () => read(calls.$get({ param: { requestId }, query: { page } })).finally(() => looks.count++),
    [requestId, page],
    (view) =>
      view.kind === 'working'
        ? view.delay
          ? 10 * POLL_MS
          : pauseMs(looks.count)
        : view.kind === 'summary' && view.late > 0 && 20 * POLL_MS,
  );
  const view = load.value;
  const itemId = view?.kind === 'review' && view.notes.length === 0 && view.itemId;
  useEffect(() => void (itemId && redirect(`/review/item/${itemId}`)), [itemId]);

  if (view?.kind === 'summary') return <Summary view={view} requestId={requestId} />;
  const problem = view?.kind === 'problem' ? view.problem : view?.kind === 'working' ? view.delay : undefined;
  return (
    <Screen title={view?.kind === 'review' ? 'Reviewed' : 'Reviewing'} hidesTitle={view?.kind === 'problem'}>
      {(!view || itemId) && <Unloaded load={load} />}
      {view && <Notes notes={view.notes} />}
      {view?.kind === 'review' && !itemId && (
        <a class="button main" href={`/review/item/${view.itemId}`}>
          Open the review
        </a>
      )}
      {view?.kind === 'working' && <Working view={view} />}
      {view?.kind === 'problem' && (
        <Empty icon="alert" title={view.problem.message}>
          {view.problem.wrongMove && <Mend wrongMove={view.problem.wrongMove} />}
          <a class="button" href="/games/add">
            Add another game
          </a>
        </Empty>
      )}
      {problem?.needsUsername && <UsernameForm requestId={requestId} />}
      {view && <Problem failure={load.failure} />}
    </Screen>
  );
}
