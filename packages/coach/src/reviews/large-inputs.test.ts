import { expect, test } from 'vitest';
import { wantedInFiles } from './files.ts';

test('large files are read one at a time, the smallest next, and hold up neither a small file nor a refusal', async () => {
  const finished: number[] = [];
  const send = (kilobytes: number) => {
    const bytes = Buffer.from(`{${'so '.repeat((kilobytes * 1024) / 3)}} 1. f3 e5 2. g4 Qh4# 0-1`);
    return wantedInFiles({}, [{ url: '', size: bytes.length, bytes, meantAsGame: true }]).finally(() =>
      finished.push(kilobytes),
    );
  };
  const sent = Promise.all([1500, 900, 600, 3].map(send));
  const tooLarge = wantedInFiles({}, [{ url: '', size: 2 ** 30, meantAsGame: true }]);
  await expect(tooLarge).rejects.toMatchObject({ code: 'too-large' });
  expect(finished).toEqual([]);
  expect((await sent).flat().map(({ kind }) => kind)).toEqual(['pgn', 'pgn', 'pgn', 'pgn']);
  expect(finished).toEqual([3, 1500, 600, 900]);
});
