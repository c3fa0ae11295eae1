import { once } from "node:events";
import { Redis } from "ioredis";
import { InputError, messageOf, ServiceError } from "../../core/errors.ts";
import { errorCode } from "../../files/disk.ts";

const CONNECT_MS = 5000;
const RECONNECT_MS = 250;

/** A connection that, once made, is made again for as long as it takes. Commands wait meanwhile. */
export async function connect(url: string): Promise<Redis> {
  const address = addressOf(url);
  const redis = new Redis(url, {
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MS,
    disconnectTimeout: 0,
  });
  redis.on("error", () => undefined);
  try {
    await once(redis, "ready", { signal: AbortSignal.timeout(CONNECT_MS) });
    return redis;
  } catch (error) {
    redis.disconnect();
    throw explain(address, error);
  }
}

/** The URL as it may be shown: without its password. */
export function addressOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  const isRedis =
    parsed && /^rediss?:$/.test(parsed.protocol) && /^(\/\d*)?$/.test(parsed.pathname);
  if (isRedis && parsed.hostname !== "")
    return `${parsed.protocol}//${parsed.host}${parsed.pathname}`;
  throw new InputError(
    "--queue takes a Redis URL, such as redis://127.0.0.1:6379 or rediss://:password@host:6380/0.",
  );
}

function explain(address: string, error: unknown): Error {
  const message = messageOf(error);
  if (/^(NOAUTH|WRONGPASS)/.test(message)) {
    return new InputError(
      `Redis at ${address} needs the right password. Give it in the URL, as in redis://:password@host:6379.`,
    );
  }
  const code = errorCode(error);
  const cause = code === "ABORT_ERR" ? `no answer in ${CONNECT_MS / 1000} s` : (code ?? message);
  return new ServiceError(
    `Redis cannot be reached at ${address} (${cause}). Start it with redis-server, or check --queue.`,
  );
}
