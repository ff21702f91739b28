import { type DestinationStream, type Logger, pino } from 'pino';

export type { Logger };

/**
 * Errors from discord.js carry the request's URL and body, and drizzle's quote the query's values.
 * Tokens and players' text must stay out of the log, so only these fields are kept.
 */
function describeError(error: unknown): object {
  const { name, message, code, status, stack, cause, query } = Object(error);
  if (query !== undefined && cause !== undefined) return { ...describeError(cause), query };
  return {
    name,
    message,
    code,
    status,
    stack,
    cause: cause === undefined ? undefined : describeError(cause),
  };
}

export function createLogger(level: string, destination: DestinationStream = process.stderr): Logger {
  return pino(
    {
      level,
      serializers: { err: describeError },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
    },
    destination,
  );
}
