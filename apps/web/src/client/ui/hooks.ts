import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useLocation, useRoute } from 'preact-iso/router';
import { Failure } from '../api.ts';

export function failureOf(error: unknown): Failure {
  if (error instanceof Failure) return error;
  console.error(error);
  return new Failure('fault', 'Something went wrong on this page. Reload it, and try again.');
}

/** Always calls the handler of the latest render. */
export function useEvent<Heard extends Event>(name: string, handle: (event: Heard) => unknown): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listen = (event: Event): unknown => latest.current(event as Heard);
    addEventListener(name, listen);
    return () => removeEventListener(name, listen);
  }, [name]);
}

/** Calls `then` once `deps` have stood still for that long. No time means never. */
export function useTimer(ms: number | false | undefined, then: () => unknown, deps: unknown[]): void {
  const latest = useRef(then);
  latest.current = then;
  useEffect(() => {
    const timer = typeof ms === 'number' ? setTimeout(() => latest.current(), ms) : undefined;
    return () => clearTimeout(timer);
  }, [ms, ...deps]);
}

/** Shortcuts, by `KeyboardEvent.key`. A field that has text in it keeps its own keys. */
export function useKeys(shortcuts: Record<string, (() => unknown) | false | undefined>): void {
  useEvent('keydown', (event: KeyboardEvent) => {
    const { key, altKey, ctrlKey, metaKey } = event;
    const target = event.target as HTMLInputElement;
    const isTyping = target.matches('input') && (target.value !== '' || key.length === 1);
    const isPressing = (key === 'Enter' || key === ' ') && target.matches('button, a, summary');
    const act = shortcuts[key];
    if (
      !act ||
      altKey ||
      ctrlKey ||
      metaKey ||
      isTyping ||
      isPressing ||
      target.closest('select, textarea, dialog')
    )
      return;
    event.preventDefault();
    act();
  });
}

export interface Load<Value> {
  /** The last that was loaded, which stays while the next is on its way. */
  value?: Value;
  failure?: Failure;
  isLoading: boolean;
  reload(): void;
  set(value: Value): void;
}

/** Loads again when `deps` change, when the network comes back, and after the pause that `pollMs` gives. */
export function useLoad<Value>(
  load: () => Promise<Value>,
  deps: unknown[],
  pollMs?: (value: Value) => number | false,
): Load<Value> {
  const [state, setState] = useState<Pick<Load<Value>, 'value' | 'failure' | 'isLoading'>>({
    isLoading: true,
  });
  const [round, setRound] = useState(0);
  const reload = (): void => setRound((count) => count + 1);
  useLayoutEffect(() => {
    let isWanted = true;
    setState(({ value }) => ({ value, isLoading: true }));
    load().then(
      (value) => isWanted && setState({ value, isLoading: false }),
      (error) =>
        isWanted && setState(({ value }) => ({ value, failure: failureOf(error), isLoading: false })),
    );
    return () => {
      isWanted = false;
    };
  }, [...deps, round]);
  const { value, failure, isLoading } = state;
  const goesOn = !isLoading && value !== undefined && (!failure || failure.code === 'offline');
  useTimer(goesOn && pollMs?.(value), reload, [state]);
  useEvent('online', () => failure && reload());
  return { ...state, reload, set: (next) => setState({ value: next, isLoading: false }) };
}

export interface Task {
  isBusy: boolean;
  failure?: Failure;
  /** Does nothing while the last is still running, so a double tap counts once. */
  run(work: () => Promise<unknown>): Promise<void>;
}

export function useTask(): Task {
  const [state, setState] = useState<Omit<Task, 'run'>>({ isBusy: false });
  const isRunning = useRef(false);
  return {
    ...state,
    async run(work) {
      if (isRunning.current) return;
      isRunning.current = true;
      setState({ isBusy: true });
      const failure = await work().then(() => undefined, failureOf);
      isRunning.current = false;
      setState({ isBusy: false, failure });
    },
  };
}

/** A screen's filters live in its address, so that reload and Back keep them. A change goes to the first page. */
export function useQuery(): [
  Record<string, string | undefined>,
  (changes: Record<string, string | undefined>) => void,
] {
  const { path, query, route } = useLocation();
  return [
    query,
    (changes) => {
      const kept = Object.entries({ ...query, page: undefined, ...changes }).filter(([, value]) => value);
      route(`${path}?${new URLSearchParams(kept as unknown as string[][])}`.replace(/\?$/, ''), true);
    },
  ];
}

/** Replaces the screen's address, unless the player has left: a screen lingers while the next one loads. */
export function useRedirect(): (url: string) => void {
  const { route } = useLocation();
  const { path } = useRoute();
  return (url) => {
    if (path === (location.pathname.replace(/\/+$/, '') || '/')) route(url, true);
  };
}

/** For a box that scrolls: what is new is at its top. */
export function useTopOfPanel(deps: unknown[]): RefObject<HTMLDivElement | null> {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void panel.current?.scrollTo(0, 0), deps);
  return panel;
}
