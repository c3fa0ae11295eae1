import { isIPv6 } from "node:net";

const DEFAULT_PORTS: Record<string, string | undefined> = { http: "80", https: "443" };
const OLLAMA_PORT = "11434";
/** The variable also tells the server where to listen, and these mean "everywhere". */
const LOOPBACK_FOR: Record<string, string | undefined> = {
  "": "127.0.0.1",
  "0.0.0.0": "127.0.0.1",
  "[::]": "[::1]",
};

/** The address that Ollama's own client makes of OLLAMA_HOST, any part of which may be missing. */
export function ollamaAddress(value: string): string {
  const written = value.replace(/^["']+|["']+$/g, "").trim();
  if (written === "ollama.com") return "https://ollama.com";
  const [, scheme = "", login = "", authority, path] =
    /^(?:([a-z]+):\/\/)?([^/]*@)?([^/]*)(.*)$/is.exec(written) ?? [];
  const [, host, port = ""] =
    /^(.*?)(?::([^:\]]*))?$/s.exec(isIPv6(authority) ? `[${authority}]` : authority) ?? [];
  const isPort = /^\d+$/.test(port) && Number(port) <= 65_535;
  const usualPort = DEFAULT_PORTS[scheme.toLowerCase()] ?? OLLAMA_PORT;
  const base = path.replace(/\/+$/, "");
  const api = /\/v1(\/|\?|$)/.test(base) ? base : `${base}/v1`;
  return `${scheme || "http"}://${login}${LOOPBACK_FOR[host] ?? host}:${isPort ? port : usualPort}${api}`;
}
