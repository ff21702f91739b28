/** Left alone, V8 gives 128 MB to new objects, and lets the old ones grow to four times what is alive. */
const FLAGS = ['--max-semi-space-size=16', '--heap-growing-percent=50'];

/** Left alone, glibc keeps what each thread has freed for that thread, and soon stops giving large blocks back. */
const ALLOCATOR = { MALLOC_ARENA_MAX: '1', MALLOC_MMAP_THRESHOLD_: '262144' };

/**
 * These are read only as a process begins, so this one becomes a new one, with the same id and standard streams.
 * A supervisor's channel, such as PM2's, would not survive that.
 */
export function restartFrugally(): void {
  const { execPath, execArgv, argv, env } = process;
  if (process.platform !== 'linux' || process.channel || FLAGS.every((flag) => execArgv.includes(flag)))
    return;
  process.execve?.(execPath, [execPath, ...FLAGS, ...execArgv, ...argv.slice(1)], { ...ALLOCATOR, ...env });
}
