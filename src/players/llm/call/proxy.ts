import { InputError } from "../../../core/errors.ts";
import { isLoopback } from "../address.ts";
import { variable } from "../environment.ts";
import type { ModelOptions } from "../settings.ts";

/** The proxy that the environment names for an address, and the hosts that go round it. */
export function proxyFor(
  address: string,
  options: ModelOptions,
): { proxy: string; noProxy: string } {
  const { protocol, hostname } = new URL(address);
  const read = (name: string): string | undefined =>
    variable(name.toLowerCase(), options) ?? variable(name, options);
  // A proxy elsewhere could not reach a model that is served on this machine.
  const isLocalServer = protocol === "http:" && isLoopback(hostname);
  const names = protocol === "https:" ? ["HTTPS_PROXY", "HTTP_PROXY"] : ["HTTP_PROXY"];
  const name = isLocalServer ? undefined : names.find(read);
  const noProxy = read("NO_PROXY") ?? "";
  return { proxy: name ? proxyAddress(name, read(name) ?? "") : "", noProxy };
}

function proxyAddress(name: string, written: string): string {
  const url = URL.parse(written.includes("://") ? written : `http://${written}`);
  if (url && /^https?:$/.test(url.protocol) && !/%(?![\da-f]{2})/i.test(written)) return url.href;
  // It is not quoted, because it may hold a password.
  throw new InputError(
    `${name} is not the address of an HTTP proxy. Write it as http://host:port or ` +
      "http://user:password@host:port, with any % in the password as %25.",
  );
}
