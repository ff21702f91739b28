/** The pauses between looks at work that is under way. */
export const POLL_MS = { request: 500, claim: 700 } as const;

const FIRST_PAUSE_MS = 20;

/** Short at first, since a game that was searched before is ready at once. */
export function requestPauseMs(looks: number): number {
  return Math.min(POLL_MS.request, FIRST_PAUSE_MS * 1.2 ** (looks - 1));
}
