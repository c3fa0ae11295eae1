import { unescape } from "node:querystring";
import { InputError } from "../../core/errors.ts";

const SECRET_PARAMETER = /key|token|secret|sig|pass|auth|code/i;

/** A base URL, parted from any credentials in it. */
export interface Address {
  /** Fit to be stored and shown. */
  url: string;
  /** `user:password`. */
  login?: string;
  secretParameters: [name: string, value: string][];
}

/** `basePath` goes after a bare host. */
export function parseAddress(written: string, basePath = ""): Address {
  const url = URL.parse(written.trim());
  if (!url || !/^https?:$/.test(url.protocol)) {
    // It is not quoted, because there is no telling which part of it might be a password.
    throw new InputError(
      "the base URL is not a web address. Write it as http://host:port/v1 or https://host/v1.",
    );
  }
  const secretParameters = [...url.searchParams].filter(([name]) => SECRET_PARAMETER.test(name));
  for (const [name] of secretParameters) url.searchParams.delete(name);
  const path = url.pathname.replace(/\/+$/, "").replace(/\/(chat\/completions|messages)$/, "");
  const hasLogin = url.username !== "" || url.password !== "";
  return {
    url: `${url.origin}${path || basePath}${url.search}`,
    login: hasLogin ? unescape(`${url.username}:${url.password}`) : undefined,
    secretParameters,
  };
}

export function hasCredentials({ login, secretParameters }: Address): boolean {
  return login !== undefined || secretParameters.length > 0;
}

/** Any text that ends in a web address, such as a flag, made fit to be shown or stored. */
export function withoutCredentials(text: string): string {
  return text.replace(/https?:\/\/.*/is, (written) => {
    const address = URL.canParse(written) ? parseAddress(written) : undefined;
    return address && hasCredentials(address) ? address.url : written;
  });
}

export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}
