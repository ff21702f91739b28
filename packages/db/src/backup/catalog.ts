import { getTableName, is, type SQL, sql } from 'drizzle-orm';
import { PgTable } from 'drizzle-orm/pg-core';
import type { Db } from '../connection/connection.ts';
import * as schema from '../schema/index.ts';

/** Taken from the schema, so that a new table is backed up without being listed. */
export const TABLES: readonly string[] = Object.values(schema).flatMap((exported) =>
  is(exported, PgTable) ? getTableName(exported) : [],
);

export interface Column {
  name: string;
  type: string;
  /** The sequence that numbers it, if one does. */
  sequence: string | null;
}

/** The `postgres` driver gives the rows, and PGlite an object that holds them. */
export async function rowsOf<Row>(db: Db, statement: SQL): Promise<Row[]> {
  const result = (await db.execute(statement)) as Row[] | { rows: Row[] };
  return Array.isArray(result) ? result : result.rows;
}

export function identifiers(names: readonly string[]): SQL {
  return sql.join(
    names.map((name) => sql.identifier(name)),
    sql`, `,
  );
}

/** From the database itself, since in a restore it may be at an older format than the schema. */
export function columnsOf(db: Db, table: string): Promise<Column[]> {
  return rowsOf(
    db,
    sql`select attname as name, format_type(atttypid, atttypmod) as type,
          pg_get_serial_sequence(attrelid::regclass::text, attname) as sequence
        from pg_attribute
        where attrelid = to_regclass(quote_ident(${table})) and attnum > 0 and not attisdropped and attgenerated = ''
        order by attnum`,
  );
}
