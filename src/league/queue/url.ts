import { isIP } from "node:net";
import { InputError } from "../../core/errors.ts";

/** A password may hold any character, so it ends at the last `@`, unless that is in a query. */
const WITH_CREDENTIALS = /^(rediss?:\/\/)(?![^@]*\?\w+=)([^:]*)(?::(.*))?@([^@]*)$/is;

interface QueueUrl {
  /** As it may be shown: without its password. */
  address: string;
  /** Without the credentials, which `options` has. */
  bare: string;
  options: { username?: string; password?: string; tls?: { servername?: string } };
}

export function parseQueueUrl(url: string): QueueUrl {
  const [, scheme = "", user = "", password = "", rest = url] = WITH_CREDENTIALS.exec(url) ?? [];
  const parsed = URL.canParse(scheme + rest) ? new URL(scheme + rest) : undefined;
  const isRedis =
    parsed && /^rediss?:$/.test(parsed.protocol) && /^(\/\d*)?$/.test(parsed.pathname);
  if (!isRedis || parsed.hostname === "") {
    throw new InputError(
      "--queue takes a Redis URL, such as redis://127.0.0.1:6379 or rediss://:password@host:6380/0.",
    );
  }
  const { protocol, host, hostname, pathname, href } = parsed;
  // A host that serves many names needs to be told which one is meant.
  const servername = isIP(hostname.replace(/^\[|\]$/g, "")) ? undefined : hostname;
  return {
    address: `${protocol}//${host}${pathname}`,
    bare: href,
    options: {
      ...(scheme && { username: decoded(user), password: decoded(password) }),
      ...(protocol === "rediss:" && { tls: { servername } }),
    },
  };
}

/** Text that is not valid percent-encoding was meant as it stands. */
function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
