import type { Upload } from '../model/files.ts';

export interface Call {
  /** The parts of the path that the route's pattern captured. */
  params: string[];
  query: URLSearchParams;
  body: unknown;
  /** By the `n` of `files[n]`. */
  files: Map<string, Upload>;
}

/** What it returns is sent as JSON; nothing gives a 204. */
type Handler = (call: Call) => unknown;

/** By method and path, with `*` for a part to capture: `GET /channels/*`. */
export type Routes = Record<string, Handler>;
