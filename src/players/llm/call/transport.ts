import { once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { messageOf } from "../../../core/errors.ts";
import { errorCode } from "../../../files/disk.ts";
import type { Address } from "../address.ts";
import { Failure, failureOf, statusInBody } from "./failure.ts";

const MAX_RESPONSE_MB = 8;
const CONNECT_MS = 10_000;
const LOST_ON_THE_WAY = ["ECONNRESET", "EPIPE", "ETIMEDOUT"];

/**
 * The SDK's way to the provider, on which every failure is a `Failure`. Node's own `fetch` would
 * give up on a model that thinks for five minutes, and would take a key along on a redirect.
 */
export function transportTo(address: Address): typeof fetch {
  const parameters = [...new URL(address.url).searchParams, ...address.secretParameters];
  return async (target, init = {}) => {
    const url = new URL(target);
    for (const [name, value] of parameters) url.searchParams.append(name, value);
    const { response, body } = await post(url, address.login, init).catch((error: unknown) => {
      throw error instanceof Failure ? error : networkFailure(error);
    });
    const { statusCode = 0, headers } = response;
    const failedWith = statusCode < 300 ? statusInBody(body) : statusCode;
    if (failedWith) throw failureOf(failedWith, headers, body);
    return new Response(body, { headers: { "content-type": "application/json" } });
  };
}

async function post(
  url: URL,
  auth: string | undefined,
  { headers, body, signal }: RequestInit,
): Promise<{ response: IncomingMessage; body: string }> {
  const request = (url.protocol === "https:" ? https : http).request(url, {
    method: "POST",
    headers: Object.fromEntries(new Headers(headers)),
    auth,
    signal: signal ?? undefined,
    timeout: CONNECT_MS,
  });
  request.on("timeout", () => {
    if (request.socket?.connecting) request.destroy(new Error("no connection could be made"));
  });
  // An error after the response has begun also ends the response, and is dealt with there.
  request.on("error", () => undefined);
  const [response] = (await once(request.end(body), "response")) as [IncomingMessage];
  return { response, body: await readBody(response) };
}

async function readBody(response: IncomingMessage): Promise<string> {
  const pieces: Buffer[] = [];
  let bytes = 0;
  for await (const piece of response as AsyncIterable<Buffer>) {
    bytes += piece.length;
    if (bytes > MAX_RESPONSE_MB * 1024 * 1024)
      throw new Failure("outage", `the response is over the limit of ${MAX_RESPONSE_MB} MB`);
    pieces.push(piece);
  }
  return new TextDecoder().decode(Buffer.concat(pieces));
}

function networkFailure(error: unknown): Failure {
  const code = errorCode(error) ?? "";
  if (LOST_ON_THE_WAY.includes(code)) return new Failure("outage", "the connection was lost");
  const cause = code === "ECONNREFUSED" ? "the connection was refused" : messageOf(error);
  return new Failure("unreachable", cause || code);
}
