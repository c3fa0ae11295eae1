import { once } from "node:events";
import { Redis } from "ioredis";
import { valueAt } from "../../core/data.ts";
import { InputError, messageOf, ServiceError } from "../../core/errors.ts";
import { errorCode } from "../../files/disk.ts";
import { parseQueueUrl } from "./url.ts";
import { KEYS } from "./wire.ts";

const CONNECT_MS = 5000;
const RECONNECT_MS = 250;
/** BullMQ's own limit. */
const OLDEST_REDIS = 5;

/** A connection that, once made, is made again for as long as it takes. Commands wait meanwhile. */
export async function connect(url: string): Promise<Redis> {
  const { address, bare, options } = parseQueueUrl(url);
  const redis = new Redis(bare, {
    ...options,
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MS,
    disconnectTimeout: 0,
  });
  redis.on("error", () => undefined);
  const signal = AbortSignal.timeout(CONNECT_MS);
  try {
    await once(redis, "ready", { signal });
    await Promise.race([requireFit(redis, address), once(redis, "end", { signal })]);
    return redis;
  } catch (error) {
    redis.disconnect();
    throw error instanceof InputError ? error : explain(address, error);
  }
}

/** On a server that it cannot use, BullMQ tries again for good. */
async function requireFit(redis: Redis, address: string): Promise<void> {
  const info = await redis.info();
  const field = (name: string): string => new RegExp(`^${name}:(\\S*)`, "m").exec(info)?.[1] ?? "";
  const unfit = (cause: string): InputError => new InputError(`Redis at ${address} ${cause}`);
  const version = field("redis_version");
  if (parseInt(version) < OLDEST_REDIS)
    throw unfit(`is version ${version}, and the queue needs ${OLDEST_REDIS} or later. Upgrade it.`);
  if (field("cluster_enabled") === "1") throw unfit(NO_CLUSTER);
  if ((field("redis_mode") || field("server_mode")) === "sentinel")
    throw unfit("is a Sentinel, which holds no data. Give the address of its master.");
  await tryEachKindOfCommand(redis);
}

const WRITE_EACH_TYPE = `
local writes = {{'set', ''}, {'hset', 'a', ''}, {'rpush', ''}, {'sadd', ''}, {'zadd', 0, ''}, {'xadd', '*', 'a', ''}}
for _, write in ipairs(writes) do
  redis.call('del', KEYS[1])
  redis.call(write[1], KEYS[1], unpack(write, 2))
end
redis.call('del', KEYS[1])`;

async function tryEachKindOfCommand(redis: Redis): Promise<void> {
  await redis.eval(WRITE_EACH_TYPE, 1, KEYS.probe);
  // In a transaction these do not block. Its own error only says that one of them was refused.
  const waits = redis.multi().bzpopmin(KEYS.probe, 1).blpop(KEYS.probe, 1);
  await waits.exec().catch((error: unknown) => {
    throw valueAt(error, ["previousErrors", 0]) ?? error;
  });
}

const NO_CLUSTER = "is a Redis Cluster, which the queue cannot use. Give it a single Redis server.";

/** By the error's code or its message. Each reads on from "Redis at <address>". */
const SET_UP_FAULTS: [RegExp, (cause: string) => string][] = [
  [
    /^(NOAUTH|WRONGPASS|ERR invalid password)/,
    () =>
      "needs the right password. Give it in the URL, as in redis://:password@host:6379, and write a % in it as %25.",
  ],
  [
    /NOPERM|user executing the script can't|ACL failure|unknown command/,
    (cause) =>
      `forbids something that the queue needs (${cause}). Its user needs INFO, EVAL, MULTI and the commands on data, the blocking ones too, for the keys ${KEYS.queues}:*.`,
  ],
  [/cluster mode|^(CLUSTERDOWN|CROSSSLOT|MOVED)/, () => NO_CLUSTER],
  [/READONLY/, () => "is a read-only replica. Give the address of its master."],
  [/DB index/, () => "has no database of that number. Change the end of the URL."],
  [
    /^DENIED/,
    () =>
      "is in protected mode, and answers only its own machine. Give it a password with --requirepass.",
  ],
  [
    /CERT_ALTNAME/,
    (cause) => `has a TLS certificate for another name (${cause}). Use that name in the URL.`,
  ],
  [
    /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/,
    (cause) =>
      `has a TLS certificate that is not trusted (${cause}). Set NODE_EXTRA_CA_CERTS to the file of the certificate that signed it.`,
  ],
  [/^CERT_/, (cause) => `has a TLS certificate that is not valid (${cause}). Renew it.`],
  [
    /CERTIFICATE_REQUIRED/,
    () =>
      "asks for a TLS certificate of the client, and Ergon has none to give. Start it with --tls-auth-clients no.",
  ],
  [/WRONG_VERSION_NUMBER/, () => "does not speak TLS. Write redis:// in place of rediss://."],
];

function explain(address: string, error: unknown): Error {
  const [code = "", message] = [errorCode(error), messageOf(error)];
  const fault = SET_UP_FAULTS.find(([sign]) => sign.test(code) || sign.test(message));
  if (fault) return new InputError(`Redis at ${address} ${fault[1](message.trim())}`);
  if (error instanceof Error && error.name === "ReplyError")
    return new ServiceError(`Redis at ${address} answers, but refuses to write: ${message}`);
  const cause = code === "ABORT_ERR" ? `no answer in ${CONNECT_MS / 1000} s` : code || message;
  return new ServiceError(`Redis cannot be reached at ${address} (${cause}). ${adviceOn(code)}`);
}

function adviceOn(code: string): string {
  if (code === "ECONNREFUSED") return "Start it with redis-server, or check --queue.";
  if (["ENOTFOUND", "EAI_AGAIN"].includes(code)) return "Check the host's name in --queue.";
  return "Check --queue: rediss:// is for a server with TLS, and redis:// for one without.";
}
