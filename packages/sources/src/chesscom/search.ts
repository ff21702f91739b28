import type { ChesscomGameLink } from '../link.ts';
import { type Archive, type ArchiveEntry, MAX_MONTHS_READ } from './archive.ts';

/**
 * An id is given when a game starts, but the game is filed when it ends. So these many months are read on
 * each side of the place where its id belongs: a daily game can last for most of a year.
 */
const NEARBY_MONTHS = { live: 1, daily: 12 };

type Type = ArchiveEntry['type'];

/** Finds a game in one player's archive. Ids grow with time, so it halves the months left at each request. */
export class ArchiveSearch {
  readonly #archive: Archive;
  readonly #link: ChesscomGameLink;
  /** By each month's index, newest first. */
  readonly #idsSeen = new Map<number, Record<Type, number[]>>();
  #found?: ArchiveEntry;

  constructor(archive: Archive, link: ChesscomGameLink) {
    this.#archive = archive;
    this.#link = link;
  }

  async find(): Promise<ArchiveEntry | undefined> {
    const { type, id } = this.#link;
    if (id.includes('-')) {
      // A UUID does not sort.
      await this.#readAround(0, NEARBY_MONTHS.daily);
      return this.#found;
    }
    if (type !== 'daily') await this.#search('live');
    // Live ids have run far ahead of daily ones, so an id past this player's recent live ones is live too.
    const isRecentLive = this.#idsSeen.get(0)?.live.some((seen) => seen < Number(id));
    if (type === 'daily' || (!type && !isRecentLive)) await this.#search('daily');
    return this.#found;
  }

  async #search(type: Type): Promise<void> {
    const target = Number(this.#link.id);
    let candidates = [...this.#archive.months.keys()];
    let landing = 0;
    // Most links are to recent games, so the newest month goes first.
    for (let month = candidates[0]; month !== undefined; month = candidates[candidates.length >> 1]) {
      const ids = (await this.#read(month))?.[type];
      if (!ids) return;
      if (ids.length > 0) landing = month;
      const mayBeNewer = ids.every((id) => id < target);
      const mayBeOlder = ids.every((id) => id > target) || (type === 'daily' && !mayBeNewer);
      const pivot = month;
      candidates = candidates.filter(
        (other) => (other < pivot && mayBeNewer) || (other > pivot && mayBeOlder),
      );
    }
    await this.#readAround(landing, NEARBY_MONTHS[type]);
  }

  async #readAround(month: number, reach: number): Promise<void> {
    for (let step = 0; step <= reach; step++) {
      await this.#read(month - step);
      await this.#read(month + step);
    }
  }

  /** Gives `undefined`, without a request, once the search is over. */
  async #read(index: number): Promise<Record<Type, number[]> | undefined> {
    const month = this.#archive.months[index];
    if (this.#found || !month) return undefined;
    if (!this.#idsSeen.has(index) && this.#idsSeen.size < MAX_MONTHS_READ) {
      const entries = await this.#archive.read(month);
      const { type, id } = this.#link;
      const matches = entries.filter((entry) => [entry.id, entry.uuid].includes(id));
      const ofType = (wanted?: string): ArchiveEntry | undefined =>
        matches.find((entry) => entry.type === wanted);
      this.#found = type ? ofType(type) : (ofType('live') ?? ofType('daily'));
      const ids = (wanted: Type): number[] =>
        entries.filter((entry) => entry.type === wanted).map((entry) => Number(entry.id));
      this.#idsSeen.set(index, { live: ids('live'), daily: ids('daily') });
    }
    return this.#idsSeen.get(index);
  }
}
