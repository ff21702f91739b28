/** In milliseconds: for the median of a feature's runs, and for the slowest, which is usually the first after a start. */
export const TARGETS = {
  /** Feels instant. A board's picture must fit in it too. */
  tap: { median: 100, slowest: 300 },
  /** A review's or a player's graphs. */
  picture: { median: 250, slowest: 500 },
  animation: { median: 500, slowest: 1000 },
  /** The engine's verdict on one move. The first may have to launch the engine. */
  search: { median: 1000, slowest: 3000 },
  /** An 11-move game, searched or made into puzzles. */
  review: { median: 3000, slowest: 6000 },
  /** A new process, which opens the database. */
  command: { median: 1500, slowest: 3000 },
  /** A command that also launches an engine or a server. */
  launch: { median: 5000, slowest: 5000 },
  /** All of a player's data. */
  bulk: { median: 10_000, slowest: 10_000 },
  /** A whole database, with its indexes and checks. */
  restore: { median: 30_000, slowest: 30_000 },
} as const;

export type Kind = keyof typeof TARGETS;

/** The veteran's median may be this many times the new player's. Under `unnoticedMs`, nobody could tell. */
export const GROWTH = { times: 3, unnoticedMs: 50 };

/** Their work is the history itself. */
export const GROWS_WITH_HISTORY: readonly Kind[] = ['bulk', 'restore'];
