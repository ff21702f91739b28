export * from './daily.ts';
export * from './days.ts';
export * from './insights.ts';
export * from './memory.ts';
export * from './plan.ts';
export * from './points.ts';
export * from './streak.ts';
export * from './time-zones.ts';
