import { expect, onTestFinished, test, vi } from 'vitest';
import { checkEngine } from './engine.ts';

test('the engine is not tried where there is no room for it', async () => {
  const free = vi.spyOn(process, 'availableMemory').mockReturnValue(200 * 2 ** 20);
  onTestFinished(() => free.mockRestore());
  expect(await checkEngine({ ENGINE_COUNT: 1 })).toEqual([
    { subject: 'Engine', state: 'warning', text: expect.stringContaining('Not tried') },
  ]);
});
