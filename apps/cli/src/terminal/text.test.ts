import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { harmless, harmlessJson } from './text.ts';

const nasty = fc.string({ unit: fc.constantFrom(...'a é👩‍🚀"\\\n\r\t\x00\x1b\x7f\x9b\u202e\u2066\u2028') });

test('no text reaches a terminal as a command, and JSON still holds all of it', async () => {
  await fc.assert(
    fc.property(nasty, (name) => {
      expect(
        [...(harmless(name) + harmlessJson({ name }))].filter((each) =>
          '\n\r\x00\x1b\x7f\x9b\u202e\u2066\u2028'.includes(each),
        ),
      ).toEqual([]);
      expect(JSON.parse(harmlessJson({ name }))).toEqual({ name });
    }),
    { seed: 1 },
  );
});
