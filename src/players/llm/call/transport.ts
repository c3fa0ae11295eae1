import { EnvHttpProxyAgent, request } from "undici";
import { messageOf } from "../../../core/errors.ts";
import { errorCode } from "../../../files/disk.ts";
import type { Address } from "../address.ts";
import type { ModelOptions } from "../settings.ts";
import { untilAborted } from "./abort.ts";
import { Failure, failureInBody, failureOf } from "./failure.ts";
import { proxyFor } from "./proxy.ts";

const MAX_RESPONSE_MB = 8;
const LOST_ON_THE_WAY = ["ECONNRESET", "EPIPE", "ETIMEDOUT", "UND_ERR_SOCKET"];
/** Routers forget a connection that is silent for some minutes, as it is while a model thinks. */
const SOCKETS = { timeout: 10_000, keepAlive: true, keepAliveInitialDelay: 15_000 };

/**
 * The SDK's way to the provider, on which every failure is a `Failure`. Node's own `fetch` would
 * give up on a model that thinks for five minutes, ignore a proxy, and take a key along on a redirect.
 */
export class Transport {
  private readonly agent: EnvHttpProxyAgent;
  private readonly hasProxy: boolean;

  constructor(
    private readonly address: Address,
    options: ModelOptions,
  ) {
    const { proxy, noProxy } = proxyFor(address.url, options);
    this.hasProxy = proxy !== "";
    this.agent = new EnvHttpProxyAgent({
      httpProxy: proxy,
      httpsProxy: proxy,
      noProxy,
      proxyTunnel: false,
      connect: SOCKETS,
      proxyTls: SOCKETS,
      maxResponseSize: MAX_RESPONSE_MB * 1024 * 1024,
    });
  }

  async post(target: string, body: string, init: RequestInit): Promise<Response> {
    const sending = this.send(target, body, init).catch((error: unknown) => {
      throw error instanceof Failure ? error : this.networkFailure(error);
    });
    // A request hears of its signal only once it has a connection.
    const text = await (init.signal ? untilAborted(init.signal, sending) : sending);
    return new Response(text, { headers: { "content-type": "application/json" } });
  }

  close(): Promise<void> {
    return this.agent.destroy();
  }

  private async send(target: string, body: string, init: RequestInit): Promise<string> {
    const { url: base, login, secretParameters } = this.address;
    const url = new URL(target);
    for (const [name, value] of [...new URL(base).searchParams, ...secretParameters])
      url.searchParams.append(name, value);
    const basic = login && { authorization: `Basic ${Buffer.from(login).toString("base64")}` };
    const response = await request(url, {
      method: "POST",
      headers: { ...basic, ...Object.fromEntries(new Headers(init.headers)) },
      body,
      signal: init.signal,
      dispatcher: this.agent,
      headersTimeout: 0,
      bodyTimeout: 0,
    });
    const { statusCode, headers } = response;
    const text = await response.body.text();
    const failure =
      statusCode < 300 ? failureInBody(headers, text) : failureOf(statusCode, headers, text);
    if (failure) throw failure;
    return text;
  }

  private networkFailure(error: unknown): Failure {
    const [code = "", message] = [errorCode(error), messageOf(error)];
    if (LOST_ON_THE_WAY.includes(code)) return new Failure("outage", "the connection was lost");
    if (code === "UND_ERR_RES_EXCEEDED_MAX_SIZE")
      return new Failure("outage", `the response is over the limit of ${MAX_RESPONSE_MB} MB`);
    const status = /^Proxy .*\((\d{3})\)/.exec(message)?.[1];
    if (status)
      return new Failure(Number(status) < 500 ? "proxy" : "unreachable", `proxy: HTTP ${status}`);
    const cause = code === "ECONNREFUSED" ? "the connection was refused" : message || code;
    const hint = this.hasProxy ? "; a proxy is set in HTTPS_PROXY or HTTP_PROXY" : "";
    return new Failure("unreachable", cause + hint);
  }
}
