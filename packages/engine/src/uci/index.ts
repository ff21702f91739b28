export { EngineSetupError } from './engine-process.ts';
export { createEnginePool } from './pool.ts';
export * from './searcher.ts';
