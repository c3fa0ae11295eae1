import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";

export const LOOPBACK = "127.0.0.1";
const ANY_FREE_PORT = 0;

export function serverFor(answer: (request: Request) => Response | Promise<Response>): Server {
  // Models' providers use the global fetch in this same process, so its classes must stay Node's.
  const respond = getRequestListener(answer, { overrideGlobalObjects: false });
  return createServer((request, response) => void respond(request, response));
}

/** Gives the port. If none is asked for, that is the usual one, or else any that is free. */
export async function listen(
  server: Server,
  { host, port, usualPort }: { host: string; port: number | undefined; usualPort: number },
): Promise<number> {
  const listenOn = (wanted: number): Promise<unknown> =>
    once(server.listen(wanted, host), "listening");
  if (port === undefined) await listenOn(usualPort).catch(() => listenOn(ANY_FREE_PORT));
  else await listenOn(port);
  return (server.address() as AddressInfo).port;
}
