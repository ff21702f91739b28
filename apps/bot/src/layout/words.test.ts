import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { literal, shortened } from './words.ts';

const MARKUP = [...'\\*_~`|<>[]()#-:@./ \n', 'a', '1', 'everyone', 'https://', '𝒜', '\u202e'];
const awkward = fc.array(fc.constantFrom(...MARKUP), { maxLength: 60 }).map((parts) => parts.join(''));

test.each([
  ['**bold**', '\\*\\*bold\\*\\*'],
  ['||open spoiler', '\\|\\|open spoiler'],
  ['[a](https://example.org)', '\\[a\\](https\\://example.org)'],
  ['discord.gg/club', 'discord\\.gg/club'],
  ['one\n# two', 'one # two'],
  ['Chess.com has no such player.', 'Chess.com has no such player.'],
])('%j stays text', (typed, shown) => {
  expect(literal(typed)).toBe(shown);
});

test('no mark, mention, link or line break survives unescaped', async () => {
  await fc.assert(
    fc.property(awkward, (typed) => {
      const unescaped = literal(typed).replace(/\\./gs, ' ');
      expect(unescaped).not.toMatch(/[\\*_~`|<>[\]\n\u202e]|@everyone|:\/\//);
    }),
    { seed: 1 },
  );
});

test('a shortened name fits, is never empty and has no half of a character', async () => {
  await fc.assert(
    fc.property(awkward, fc.integer({ min: 2, max: 40 }), (typed, length) => {
      const short = shortened(typed, length);
      expect(short.length).toBeGreaterThan(0);
      expect(short.length).toBeLessThanOrEqual(length);
      expect(short.isWellFormed()).toBe(true);
      expect(short).not.toContain('\ufffd');
    }),
    { seed: 2 },
  );
});
