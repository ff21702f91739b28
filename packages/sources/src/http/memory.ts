import { LRUCache } from 'lru-cache';
import PQueue from 'p-queue';
import type { CachedReply, ReplyCache, SiteGate } from '../contracts.ts';

const CACHE_CHARACTERS = 32 * 2 ** 20;

/** A gate for one process. */
export function memoryGate(): SiteGate {
  const queues = new Map<string, PQueue>();
  const pauses = new Map<string, Date>();
  return {
    exclusive(site, urgency, request) {
      const queue = queues.get(site) ?? new PQueue({ concurrency: 1 });
      queues.set(site, queue);
      return queue.add(request, { priority: urgency === 'live' ? 1 : 0 });
    },
    pausedUntil: async (site) => pauses.get(site),
    pause: async (site, until) => void pauses.set(site, until),
  };
}

export function memoryCache(): ReplyCache {
  const replies = new LRUCache<string, CachedReply>({
    maxSize: CACHE_CHARACTERS,
    sizeCalculation: (reply, url) => reply.body.length + url.length,
  });
  return {
    get: async (url) => replies.get(url),
    set: async (url, reply) => void replies.set(url, reply),
  };
}
