import { type SQL, type SQLWrapper, sql } from 'drizzle-orm';

/** For statements that always give a row. */
export function only<Row>(rows: Row[]): Row {
  const [row] = rows;
  if (row === undefined) throw new Error('The statement gave no row.');
  return row;
}

/** One parameter, however many ids. */
export function anyOf(value: SQLWrapper, ids: number[]): SQL {
  return sql`${value} = any(${`{${ids.join(',')}}`}::text::int[])`;
}

/** By the database's clock, which every process shares. */
export function secondsFromNow(seconds: number): SQL {
  return sql`now() + make_interval(secs => ${seconds})`;
}
