// Loaded into the bot. Garbage makes its size a sawtooth, so on a signal it collects that and says what is left.
process.on('SIGUSR2', () => {
  globalThis.gc?.();
  const { heapUsed, external, rss } = process.memoryUsage();
  console.log(`memory ${[heapUsed + external, rss].map((bytes) => bytes / 2 ** 20).join(' ')}`);
});
