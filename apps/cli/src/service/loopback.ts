import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Logger } from '@blunderdeck/coach';

export const LOOPBACK = '127.0.0.1';

export type Route = (response: ServerResponse) => Promise<void>;

export interface Listener {
  port: number;
  close(): Promise<void>;
}

/** Port 0 takes any that is free. */
export async function serveOnLoopback(
  port: number,
  log: Logger,
  routeFor: (request: IncomingMessage) => Route | undefined,
): Promise<Listener> {
  const server = createServer((request, response) => {
    const route = routeFor(request);
    if (!route) return void response.writeHead(404).end();
    route(response).catch((err) => {
      log.warn({ err }, 'a local request failed');
      response.destroy();
    });
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    close: async () => server.close().closeAllConnections(),
  };
}
