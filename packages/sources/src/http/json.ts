import type { z } from 'zod';

export function json<T>(schema: z.ZodType<T>): (body: string) => T {
  return (body) => schema.parse(JSON.parse(body));
}

export function jsonLines<T>(schema: z.ZodType<T>): (body: string) => T[] {
  return (body) =>
    body
      .split('\n')
      .filter((line) => line.trim())
      .map(json(schema));
}
