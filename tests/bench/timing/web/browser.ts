import type { User } from '../../../stand-ins/discord/index.ts';
import { type Call, signIn } from '../../load/web.ts';
import type { Visit } from '../club.ts';
import type { Kind } from '../targets.ts';

/** The requests that have been timed, such as `GET /cards`. */
export const timedRequests = new Set<string>(['POST /sign-in/discord']);

/** One person's requests, as the web client makes them. Any reply but a success throws. */
export class Browser {
  readonly #visit: Visit;
  /** Not timed. */
  readonly call: Call;

  constructor(visit: Visit, call: Call) {
    this.#visit = visit;
    this.call = call;
  }

  static async of(visit: Visit, user: User): Promise<Browser> {
    return new Browser(visit, await signIn(visit.site, visit.origin, { user }));
  }

  /** `request` is a method and a path. */
  ask<Reply>(feature: string, request: string, body?: unknown, kind: Kind = 'tap'): Promise<Reply> {
    return this.#visit.time(feature, kind, () => this.send(request, body));
  }

  /** For a feature that takes several requests, and is timed as one. */
  async send<Reply>(request: string, body?: unknown): Promise<Reply> {
    const [method, path = ''] = request.split(' ');
    timedRequests.add(request.replace(/\?.*/, ''));
    return (await this.call(path, body, method)) as Reply;
  }
}
