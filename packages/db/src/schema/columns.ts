import { integer, timestamp } from 'drizzle-orm/pg-core';

export const serialId = () => integer().primaryKey().generatedByDefaultAsIdentity();
export const moment = () => timestamp({ withTimezone: true });
export const counter = () => integer().notNull().default(0);
export const CASCADE = { onDelete: 'cascade' } as const;
