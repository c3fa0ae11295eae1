// A language model's provider on loopback. The path of a request picks the wire format.
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { WIRES, wireOf, type Body, type ErrorName, type Says, type Wire } from "./mock-wires.ts";

export const MOCK_KEY = "sk-mock-0123456789abcdef";

/** For a child's `env`, or for `ModelOptions.env`. It also hides any real key or address. */
export const MOCK_KEYS = {
  OPENAI_API_KEY: MOCK_KEY,
  ANTHROPIC_API_KEY: MOCK_KEY,
  GOOGLE_GENERATIVE_AI_API_KEY: MOCK_KEY,
  OPENROUTER_API_KEY: MOCK_KEY,
  GEMINI_API_KEY: "",
  GOOGLE_API_KEY: "",
  OLLAMA_API_KEY: "",
  COMPATIBLE_API_KEY: "",
  OPENAI_BASE_URL: "",
  ANTHROPIC_BASE_URL: "",
  OLLAMA_HOST: "",
  HTTP_PROXY: "",
  HTTPS_PROXY: "",
  http_proxy: "",
  https_proxy: "",
};

export interface MockRequest {
  /** From 0, in order of arrival. */
  index: number;
  wire: Wire;
  path: string;
  headers: IncomingHttpHeaders;
  body: Body;
  model: string;
  system: string;
  prompt: string;
  turn: number;
  player: number;
  /** The schema of structured output, if that was asked for. */
  schema: Body | undefined;
  at: number;
  /** The client hung up before it had its response. */
  abandoned: boolean;
}

/** The text of an answer, an answer in full, an error in the provider's own shape, or raw HTTP. */
export type MockReply =
  | string
  | Says
  | { error: ErrorName; headers?: Record<string, string> }
  | { status: number; body: unknown; headers?: Record<string, string> }
  | { hangUp: true };

export type MockScript = (request: MockRequest) => MockReply | Promise<MockReply>;

export function answer(orders: unknown = {}, explanation = "Holding.", plan?: string): string {
  return JSON.stringify({ explanation, orders, plan });
}

/** A reply that never comes. */
export const NEVER = new Promise<never>(() => undefined);

/** Unless the script says otherwise, a call takes 100 tokens in and 20 out. It ends with the test. */
export async function mockProvider(script: MockScript = () => answer()) {
  const requests: MockRequest[] = [];
  const load = { now: 0, most: 0 };
  const server = createServer(async (incoming, response) => {
    const body = (await json(incoming).catch(() => undefined)) as Body | undefined;
    const { url = "", headers } = incoming;
    // As a proxy, it is sent whole addresses.
    const path = url.replace(/^http:\/\/[^/]+/, "");
    const wire = wireOf(path);
    if (!wire || !body) return void response.writeHead(404).end("404 page not found");
    const asked = WIRES[wire].read(body, path);
    const request: MockRequest = {
      ...{ index: requests.length, wire, path, headers, body, ...asked },
      turn: Number(/^# Turn (\d+)/m.exec(asked.prompt)?.[1]),
      player: Number(/You are player (\d+)/.exec(asked.prompt)?.[1]),
      at: performance.now(),
      abandoned: false,
    };
    requests.push(request);
    response.on("close", () => (request.abandoned = !response.writableEnded));
    load.most = Math.max(load.most, ++load.now);
    const reply = await script(request);
    load.now -= 1;
    send(response, request, typeof reply === "string" ? { text: reply } : reply);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = async () => {
    server.closeAllConnections();
    await new Promise((closed) => server.close(closed));
  };
  onTestFinished(close);
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { origin, url: `${origin}/v1`, requests, load, close };
}

function send(response: ServerResponse, request: MockRequest, reply: Exclude<MockReply, string>) {
  if ("hangUp" in reply) return void response.destroy();
  const wire = WIRES[request.wire];
  const [status, body] =
    "status" in reply
      ? [reply.status, reply.body]
      : "error" in reply
        ? wire.errors[reply.error]
        : [200, wire.write(reply, request.model, request.body)];
  const headers = { "content-type": "application/json", ...("headers" in reply && reply.headers) };
  response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
}
