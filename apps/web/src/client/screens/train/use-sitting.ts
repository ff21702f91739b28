import type { Motif } from '@blunderdeck/engine/terms';
import type { Offer } from '@blunderdeck/present';
import { useEffect, useState } from 'preact/hooks';
import { useLocation, useRoute } from 'preact-iso/router';
import type { SittingPage } from '../../../server/sitting-page.ts';
import { api, read } from '../../api.ts';
import { type Load, type Task, useEvent, useLoad, useRedirect, useTask } from '../../ui/hooks.ts';
import { useConsent } from '../coaching/use-consent.ts';

export type Page<Kind> = Extract<SittingPage, { kind: Kind }>;

export interface Sitting {
  load: Load<SittingPage>;
  task: Task;
  /** What the player did last, on this page. None after a reload. */
  last?: Offer | 'answer';
  answer(uci: string): Promise<void>;
  act(offer: Offer): Promise<void>;

  /** Goes on to the first puzzle, if there is one by now. */
  lookAgain(): Promise<void>;
}

const calls = api.sittings[':sittingId'];

/** A sitting's address is its own, so that a reload finds it and starts no other. */
export function useSitting(): Sitting {
  const { sittingId } = useRoute().params;
  const { query } = useLocation();
  const redirect = useRedirect();
  const task = useTask();
  const [last, setLast] = useState<Sitting['last']>();
  const load: Load<SittingPage> = useLoad(async () => {
    if (sittingId && sittingId === `${load.value?.sittingId}`) return load.value as SittingPage;
    setLast(undefined);
    if (sittingId) return read(calls.$get({ param: { sittingId } }));
    const json = {
      motif: query.motif as Motif | undefined,
      playId: query.play ? Number(query.play) : undefined,
      cardIds: query.card ? [Number(query.card)] : undefined,
      weakness: query.weakness,
    };
    return read(
      Object.values(json).some(Boolean) ? api.sittings.$post({ json }) : api.sittings.resume.$post(),
    );
  }, [sittingId, JSON.stringify(query)]);

  const page = load.value;
  const param = { sittingId: `${page?.sittingId}` };
  const turn = page?.turn ?? 0;
  useEffect(() => {
    const isSettled = page && !load.isLoading && !load.failure;
    // A sitting that is over has no address, so that a reload looks for new puzzles.
    if (isSettled && page.kind !== 'summary' && param.sittingId !== sittingId)
      redirect(`/train/${page.sittingId}`);
  }, [page, load.isLoading]);

  const failure = useConsent(page?.isStudents && (() => calls.$get({ param })), [param.sittingId]);

  // It may have gone on in Discord meanwhile.
  useEvent('visibilitychange', async () => {
    const latest = page && !document.hidden && (await read(calls.$get({ param })).catch(() => undefined));
    if (latest && latest.turn > turn) load.set(latest);
  });

  const send = (what: Sitting['last'], call: () => Promise<SittingPage>): Promise<void> =>
    task.run(async () => {
      load.set(await call());
      setLast(what);
    });
  return {
    load: failure ? { ...load, failure } : load,
    task,
    last,
    answer: (uci) => send('answer', () => read(calls.answer.$post({ param, json: { turn, uci } }))),
    act: (action) =>
      send(action, () =>
        read(
          action === 'plan'
            ? api.sittings.$post({ json: {} })
            : calls.act.$post({ param, json: { turn, action } }),
        ),
      ),
    lookAgain: () =>
      send(undefined, async () => {
        const latest = await read(calls.$get({ param }));
        return latest.offers.includes('plan') ? read(api.sittings.$post({ json: {} })) : latest;
      }),
  };
}
