import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { MOCK_KEYS, mockProvider } from "../support/mock-provider.ts";
import { optionsFor, play } from "./play.test-kit.ts";

const PLAYERS = ["llm:openai/m", "idle"];

/** It notes each tunnel that it is asked for, and opens none. */
async function closedProxy(status: number) {
  const asked: { target?: string; login?: string }[] = [];
  const server = createServer().on("connect", ({ url, headers }, socket) => {
    asked.push({ target: url, login: headers["proxy-authorization"] });
    socket.end(`HTTP/1.1 ${status} No\r\ncontent-length: 0\r\n\r\n`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { asked, host: `127.0.0.1:${(server.address() as AddressInfo).port}` };
}

const withEnv = (url: string, env: object) =>
  optionsFor({ url }, { env: { ...MOCK_KEYS, ...env }, patienceSeconds: 0 });

test.each(["HTTPS_PROXY", "https_proxy"])("%s carries the call, with its login", async (name) => {
  const { asked, host } = await closedProxy(407);
  const options = withEnv("https://a.invalid/v1", { [name]: `me:hunter%4022@${host}` });

  const error = await play(PLAYERS, options).catch((error) => error);

  expect(asked).toEqual([{ target: "a.invalid:443", login: `Basic ${btoa("me:hunter@22")}` }]);
  expect(error).toMatchObject({ name: "InputError", message: expect.stringMatching(/proxy.*407/) });
  expect(error.message).not.toContain("hunter");
});

test("a proxy that cannot reach the provider voids the match", async () => {
  const { host } = await closedProxy(502);

  const { result } = await play(PLAYERS, withEnv("https://a.invalid/v1", { HTTPS_PROXY: host }));

  expect(result).toMatchObject({ status: "void", detail: expect.stringContaining("proxy") });
});

test("a host in NO_PROXY is not sought through the proxy", async () => {
  const [{ asked, host }, mock] = [await closedProxy(407), await mockProvider()];
  const env = { HTTPS_PROXY: host, NO_PROXY: "a.invalid, 127.0.0.1" };

  const { result } = await play(PLAYERS, withEnv(mock.url.replace("http", "https"), env));

  expect(result.detail).toMatch(/SSL|TLS/);
  expect(asked).toEqual([]);
});

test("HTTP_PROXY carries a plain call, except to this machine", async () => {
  const [proxy, local] = [await mockProvider(), await mockProvider()];

  await play(PLAYERS, withEnv("http://a.invalid/v1", { HTTP_PROXY: proxy.origin }));
  await play(PLAYERS, withEnv(local.url, { HTTP_PROXY: proxy.origin }));

  expect(proxy.requests.map(({ headers }) => headers.host)).toEqual(["a.invalid"]);
  expect(local.requests).toHaveLength(1);
});

test("a proxy of another kind is refused by name", async () => {
  const options = withEnv("https://a.invalid/v1", { HTTPS_PROXY: "ftp://me:hunter22@a.invalid" });

  await expect(play(PLAYERS, options)).rejects.toThrow(/^[^@]*HTTPS_PROXY is not the address/);
});
