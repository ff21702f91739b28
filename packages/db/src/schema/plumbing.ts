import { index, integer, json, pgTable, text } from 'drizzle-orm/pg-core';
import { CASCADE, counter, moment } from './columns.ts';
import { players, servers } from './people.ts';

/** Messages to send, written in the transaction that caused them. Times are the database's own. */
export const deliveries = pgTable(
  'deliveries',
  {
    key: text().primaryKey(),
    payload: json().notNull(),
    playerId: text().references(() => players.id, CASCADE),
    serverId: text().references(() => servers.id, CASCADE),
    /** The lowest goes first. */
    rank: integer().notNull(),
    dueAt: moment().notNull(),
    /** Rises when it is queued again, so that a send under way does not swallow the change. */
    version: counter(),
    tries: counter(),
    leasedUntil: moment(),
  },
  (table) => [index().on(table.rank, table.dueAt), index().on(table.playerId)],
);

export const siteGates = pgTable('site_gates', {
  site: text().primaryKey(),
  holder: text(),
  heldUntil: moment(),
  /** Background requests stand back until then, because a live one is waiting. */
  wantedUntil: moment(),
  pausedUntil: moment(),
});

export const cachedReplies = pgTable('cached_replies', {
  url: text().primaryKey(),
  etag: text(),
  body: text().notNull(),
  storedAt: moment().notNull().defaultNow(),
});

/** What one process learns and others need, such as the bot's contact link. */
export const facts = pgTable('facts', {
  name: text().primaryKey(),
  value: text().notNull(),
});

export type DeliveryRow = typeof deliveries.$inferSelect;
