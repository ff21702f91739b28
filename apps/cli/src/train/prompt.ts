import { createInterface } from 'node:readline';
import { harmless } from '../terminal/text.ts';

export interface Prompt {
  /** None at the end of input, or after Ctrl-C. */
  ask(question: string): Promise<string | undefined>;
  close(): void;
}

export function openPrompt(): Prompt {
  const { stdin: input, stdout: output } = process;
  const reader = createInterface({ input, output, terminal: input.isTTY === true && output.isTTY === true });
  // Unlike `question()`, the iterator keeps piped lines that arrive before they are asked for.
  const lines = reader[Symbol.asyncIterator]();
  let closed = false;
  reader.on('close', () => {
    closed = true;
  });
  return {
    async ask(question) {
      reader.setPrompt(`${question} > `);
      if (closed) output.write(reader.getPrompt());
      else reader.prompt();
      const line: string | undefined = (await lines.next()).value;
      if (line === undefined || !input.isTTY) output.write(`${harmless(line ?? '')}\n`);
      return line?.trim();
    },
    close: () => reader.close(),
  };
}
