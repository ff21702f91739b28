/** An expected failure. Its message names the cause in plain text, and is fit to show to a player. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** Someone's own words inside a message, cut short so that the message stays small. */
export function quoted(text: string, maxLength = 30): string {
  const characters = [...text.slice(0, 2 * maxLength + 1).replace(/[\p{C}\s]+/gu, ' ')];
  return `"${characters.slice(0, maxLength).join('')}${characters.length > maxLength ? '…' : ''}"`;
}
