/** The longest pause between looks at work that is under way. */
export const POLL_MS = 500;

const FIRST_PAUSE_MS = 20;

/** Short at first, since a game that was searched before is ready at once, and its puzzles soon after. */
export function pauseMs(looks: number): number {
  return Math.min(POLL_MS, FIRST_PAUSE_MS * 1.2 ** (looks - 1));
}
