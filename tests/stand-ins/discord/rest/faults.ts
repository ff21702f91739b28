/**
 * A status refuses the request unread (a 429 asks for a second's wait). With `lost-reply`, the request
 * takes effect and then the connection is reset. `dms-too-fast` is error 40003.
 */
export type Fault = 429 | 500 | 502 | 503 | 504 | 'lost-reply' | 'dms-too-fast';

export class Faults {
  /** Asked about every request, such as `POST /channels/1/messages`, that `next` has no fault for. */
  decide: (request: string) => Fault | undefined = () => undefined;
  readonly #planned: { request: RegExp; fault: Fault; times: number }[] = [];

  /** Fails the next requests that match, as in `next(/^POST .*messages$/, 502)`. */
  next(request: RegExp, fault: Fault, { times = 1 } = {}): void {
    this.#planned.push({ request, fault, times });
  }

  take(request: string): Fault | undefined {
    const plan = this.#planned.find((each) => each.times > 0 && each.request.test(request));
    if (!plan) return this.decide(request);
    plan.times--;
    return plan.fault;
  }
}
