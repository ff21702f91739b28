export { EngineSetupError } from './engine-process.ts';
export { createEnginePool } from './pool.ts';
export { readSearch } from './protocol.ts';
export * from './searcher.ts';
