import { expect, test } from 'vitest';
import { FairQueue, type Queued } from './fair-queue.ts';
import type { Priority } from './searcher.ts';

interface Job extends Queued {
  name: string;
}

function addJobs(queue: FairQueue<Job>, name: string, count: number, priority: Priority = 'live') {
  const owner = {};
  for (let added = 0; added < count; added++) queue.add({ name, priority, owner });
}

function serve(queue: FairQueue<Job>, count: number, nodes: Record<string, number> = {}) {
  return Array.from({ length: count }, () => {
    const job = queue.take();
    if (job) queue.charge(job, nodes[job.name] ?? 1);
    return job?.name;
  }).join('');
}

test('the most urgent goes first, however late it came', () => {
  const queue = new FairQueue<Job>();
  addJobs(queue, 'b', 2, 'background');
  addJobs(queue, 'l', 2, 'live');
  addJobs(queue, 'a', 1, 'answer');
  expect(serve(queue, 5)).toBe('allbb');
});

test('owners share by nodes, so a deep game does not hold up a light one', () => {
  const queue = new FairQueue<Job>();
  addJobs(queue, 'D', 3);
  addJobs(queue, 's', 4);
  expect(serve(queue, 7, { D: 3 })).toBe('DsssDsD');
});

test('a newcomer gets no credit for the time before it came', () => {
  const queue = new FairQueue<Job>();
  addJobs(queue, 'a', 20);
  serve(queue, 10);
  addJobs(queue, 'b', 10);
  expect(serve(queue, 6)).toBe('bababa');
});
