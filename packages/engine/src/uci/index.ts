export * from './searcher.ts';
