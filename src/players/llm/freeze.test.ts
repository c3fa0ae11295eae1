import fc from "fast-check";
import { expect, test } from "vitest";
import { scratch } from "../../../test/support/cli.ts";
import { freezeModel } from "./index.ts";
import type { FrozenModel } from "./model.ts";
import type { ModelOptions, ModelSettings } from "./settings.ts";

async function frozen(source: string, own: ModelSettings = {}, options: ModelOptions = {}) {
  const { hash, content } = await freezeModel(source, ".", own, { env: {}, ...options });
  return { hash, ...(content as FrozenModel) };
}

test("a model's name may hold / and :, and settings follow it after commas", async () => {
  const source =
    "LLM:OpenRouter/maker/model:free,Temperature=0.5,max_output_tokens=2_000," +
    "instructions=Be bold, and: #1 aim=first,price.input=3,price.output=15";

  expect(await frozen(source)).toMatchObject({
    model: {
      provider: "openrouter",
      name: "maker/model:free",
      temperature: 0.5,
      maxOutputTokens: 2000,
      instructions: "Be bold, and: #1 aim=first",
    },
    price: { input: 3, output: 15 },
  });
});

test("a player's own settings go over the shared ones", async () => {
  const options = {
    defaults: { temperature: 1, maxOutputTokens: 1, baseUrl: "http://a.invalid/v1" },
    set: ["maxOutputTokens=2", "reasoningEffort=low"],
  };
  const own = { temperature: 0.5, baseUrl: "http://b.invalid/v1/", reasoningEffort: undefined };

  expect((await frozen("llm:openai/m,temperature=0", own, options)).model).toEqual({
    ...{ provider: "openai", name: "m", baseUrl: "http://b.invalid/v1" },
    ...{ temperature: 0, maxOutputTokens: 2, reasoningEffort: "low" },
  });
});

test("instructions are read from a file beside the one that names it, and frozen", async () => {
  const folder = scratch({ "bold é.txt": Buffer.from("\ufeffBe\r\nbold.\r\n", "utf16le") });
  const settings = { instructions: "First.", instructionsFile: "bold é.txt" };

  const { content } = await freezeModel("llm:ollama/m", folder, settings, { env: {} });

  expect(content).toHaveProperty("model.instructions", "First.\n\nBe\nbold.");
});

test("the hash covers what changes play, and nothing else", async () => {
  const hashes = async (...endings: string[]) =>
    new Set(await Promise.all(endings.map(async (end) => (await frozen(`llm:${end}`)).hash)));
  const playing = ["temperature=0", "maxOutputTokens=9", "reasoningEffort=low", "instructions=a"];
  const others = [
    "price.input=1,price.output=1",
    "timeoutSeconds=5",
    "checkContext=false",
    "keyVariable=A_API_KEY",
  ];
  const on = (settings: string[]) => settings.map((setting) => `openai/m,${setting}`);

  const more = on([...playing, "structured=false", "baseUrl=http://a.invalid"]);
  expect((await hashes("openai/m", "openai/n", "google/m", ...more)).size).toBe(9);
  expect((await hashes("openai/m", ...on(others))).size).toBe(1);
});

test("an entrant holds neither a key nor the credentials in a base URL", async () => {
  const baseUrl = "https://me:hunter22@a.invalid/v1?api-version=2&api-key=hunter33";
  const options = { defaults: { baseUrl }, env: { OPENAI_API_KEY: "hunter44" } };

  const entrant = await frozen("llm:openai/m", {}, options);

  expect(entrant.model.baseUrl).toBe("https://a.invalid/v1?api-version=2");
  expect(JSON.stringify(entrant)).not.toContain("hunter");
});

test("the usual variable gives the address when nothing else does", async () => {
  const env = { OPENAI_BASE_URL: "http://a.invalid/v1/chat/completions" };

  expect((await frozen("llm:openai/m", {}, { env })).model.baseUrl).toBe("http://a.invalid/v1");
});

test.each([
  ["", "http://127.0.0.1:11434/v1"],
  ["0.0.0.0", "http://127.0.0.1:11434/v1"],
  [":8080", "http://127.0.0.1:8080/v1"],
  ["http://0.0.0.0:8080", "http://127.0.0.1:8080/v1"],
  ["a.invalid/", "http://a.invalid:11434/v1"],
  ["::1", "http://[::1]:11434/v1"],
  ["[::]:8080", "http://[::1]:8080/v1"],
  ['"a.invalid:8080"', "http://a.invalid:8080/v1"],
  ["a.invalid:99999", "http://a.invalid:11434/v1"],
  ["http://a.invalid", "http://a.invalid/v1"],
  ["https://a.invalid/ollama/", "https://a.invalid/ollama/v1"],
  ["https://a.invalid/ollama/v1", "https://a.invalid/ollama/v1"],
  ["ollama.com", "https://ollama.com/v1"],
  ["[::1]", "http://[::1]:11434/v1"],
  ["https://a.invalid", "https://a.invalid/v1"],
])("OLLAMA_HOST=%s stands for %s", async (OLLAMA_HOST, baseUrl) => {
  expect((await frozen("llm:ollama/m", {}, { env: { OLLAMA_HOST } })).model.baseUrl).toBe(baseUrl);
});

test.each([
  ["llm:gpt-5", "give a provider and a model"],
  ["llm:openai/", "give a provider and a model"],
  ["llm:antropic/m", 'Did you mean "anthropic"?'],
  ["llm:constructor/m", "there is no provider"],
  ["llm:compatible/m", "--llm-base-url"],
  ["llm:openai/m?temperature=0", "key=value after a comma"],
  ["llm:openai/m,temp=0", 'Did you mean "temperature"?'],
  ["llm:openai/m,temperature=3", "must be at most 2"],
  ["llm:openai/m,temperature=0,5", "decimal comma"],
  ["llm:openai/m,reasoningEffort=hihg", 'Did you mean "high"?'],
  ["llm:openai/m,price.input=3", "price.output is missing"],
  ["llm:openai/m,instructionsFile=nowhere.txt", "there is no such file"],
  ["llm:openai/m,baseUrl=a.invalid:8080", "not a web address"],
  ["llm:openai/m,baseUrl=http://me:hunter22@a.invalid", "must hold no credentials"],
  ["llm:openai/m,keyVariable=hunter22", "must be a name that ends in _API_KEY"],
  ["llm:openai/m,apiKey=hunter22", "is not a known key"],
])("%s is refused: %s", async (source, advice) => {
  const error = await frozen(source).catch((error) => error);

  expect(error).toMatchObject({ name: "InputError", message: expect.stringContaining(advice) });
  expect(error.message).toMatch(/^llm:/);
  expect(error.message).not.toContain("hunter");
});

test("whatever is typed gives a player or an input error", async () => {
  const words = [...',=/:.[{"\\ 1', "openai/", "price", "baseUrl=", "http://", ",instructions="];
  const typed = fc.array(fc.oneof(fc.constantFrom(...words), fc.string()), { maxLength: 10 });
  const holds = fc.asyncProperty(fc.constantFrom("", "ollama/m,"), typed, async (head, pieces) => {
    const outcome = await frozen(`llm:${head}${pieces.join("")}`).then(
      () => "a player",
      (error) => error.name,
    );
    expect(["a player", "InputError"]).toContain(outcome);
  });
  await fc.assert(holds, { numRuns: 500 });
});
