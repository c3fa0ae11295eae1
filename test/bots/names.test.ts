import { expect, test } from "vitest";
import { scratch } from "../support/cli.ts";
import { hosted } from "./play.test-kit.ts";

async function namesOf(...written: string[]): Promise<string[]> {
  const files = written.map((path) => (path.endsWith("s") ? path : `${path}/bot.ts`));
  const folder = scratch(Object.fromEntries(files.map((file) => [file, "export default () => 0"])));
  const players = await hosted(written.map((path) => ({ player: `./${path}`, folder })));
  return players.map(({ name }) => name);
}

test.each([
  ["ann/submission bo/submission solo", "ann/submission bo/submission solo"],
  ["in/ann/week1/entry in/bo/week1/entry", "ann/entry bo/entry"],
  ["a/x/entry b/x/entry a/y/entry", "a/x/entry b/x/entry a/y/entry"],
  ["ann/entry/bot.ts bo/entry/bot.ts", "ann/bot bo/bot"],
  ["v1/rush.ts v2/rush.ts", "v1/rush v2/rush"],
  ["rush.ts rush.js", "rush.ts rush.js"],
  ["ann/entry ann/entry", "entry entry-2"],
])("%s are named %s", async (paths, names) => {
  expect(await namesOf(...paths.split(" "))).toEqual(names.split(" "));
});

test.skipIf(process.platform === "win32").each([
  ["\u001b[31mred\u001b[0m", "red"],
  ["two\r\nlines\u2028more", "two lines more"],
  ["\u202eevil\u200f\u2066", "evil"],
  ["\u009b\u200b", "bot"],
  ["שלום 👩‍🚀", "שלום 👩‍🚀"],
])("a folder called %j is named %j", async (folder, name) => {
  expect(await namesOf(folder)).toEqual([name]);
});

test("names that would look alike are told apart", async () => {
  expect(await namesOf("ann", "an\u200bn")).toEqual(["ann", "ann-2"]);
  await expect(hosted(["ann=idle", "\u202eann=idle"])).rejects.toThrow(/two players are named/);
});
