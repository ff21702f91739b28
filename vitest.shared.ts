import { defineConfig } from 'vitest/config';

// Tests start real engines and databases, so the time-outs only catch hangs.
export default defineConfig({
  test: { testTimeout: 120_000, hookTimeout: 120_000, expect: { poll: { timeout: 60_000 } } },
});
