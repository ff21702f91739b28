/** Whether the program's health page shows no review, import or message waiting. */
export async function isIdle(port: number): Promise<boolean> {
  const { queues } = (await (await fetch(`http://127.0.0.1:${port}/health`)).json()) as { queues?: object };
  return queues !== undefined && Object.values(queues).every((depth) => depth === 0);
}
