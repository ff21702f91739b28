import { mergeConfig } from 'vitest/config';
import shared from '../../vitest.shared.ts';

// A test here replaces the file lock's library, which takes effect only in a process that has yet to load it.
export default mergeConfig(shared, { test: { isolate: true } });
