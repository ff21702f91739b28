/** Left alone, glibc keeps what each thread has freed for that thread, and soon stops giving large blocks back. */
const ALLOCATOR = { MALLOC_ARENA_MAX: '1', MALLOC_MMAP_THRESHOLD_: '262144' };

/**
 * Such settings are read only as a process begins, so this one becomes a new one, with the same id and standard streams.
 * A supervisor's channel, such as PM2's, would not survive that.
 */
export function restartFrugally(semiSpaceMb: number): void {
  // Left alone, V8 gives two spaces of 64 MB to new objects, and lets the old grow to four times what is alive.
  const flags = [`--max-semi-space-size=${semiSpaceMb}`, '--heap-growing-percent=50'];
  const { execPath, execArgv, argv, env } = process;
  if (process.platform !== 'linux' || process.channel || flags.every((flag) => execArgv.includes(flag)))
    return;
  process.execve?.(execPath, [execPath, ...flags, ...execArgv, ...argv.slice(1)], { ...ALLOCATOR, ...env });
}
