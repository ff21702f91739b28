export type * from './contracts.ts';
export { findLinks } from './find-links.ts';
export { memoryGate } from './http/memory.ts';
export { type Link, sourceKeyOf } from './link.ts';
export { moveUrl } from './move-url.ts';
export { Outage, SITE_NAMES } from './outage.ts';
export { createSources, DEFAULT_URLS, type Sources, type SourcesOptions } from './sources.ts';
