import { RESTJSONErrorCodes as Code } from 'discord.js';
import { z } from 'zod';

/** A refusal that a correct bot can meet, because the world changed under it. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: number;

  constructor(status: number, code: number, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

/** A refusal that only a fault in the bot brings about. */
export class Violation extends ApiError {}

export function invalidBody(reason: string): Violation {
  return new Violation(400, Code.InvalidFormBodyOrContentType, `Invalid Form Body: ${reason}`);
}

export function unknownMessage(): ApiError {
  return new ApiError(404, Code.UnknownMessage, 'Unknown Message');
}

export function dmsTooFast(): ApiError {
  return new ApiError(400, Code.OpeningDirectMessagesTooFast, 'You are opening direct messages too fast');
}

export function parseBody<T>(schema: z.ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (!result.success) throw invalidBody(z.prettifyError(result.error));
  return result.data;
}
