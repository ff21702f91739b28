export * from './openings.ts';
