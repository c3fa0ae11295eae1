import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { scratch } from "../../../test/support/cli.ts";
import { amount, section, whole } from "../../core/schema/settings.ts";
import { Settings } from "./settings.ts";

const gun = { maxRange: amount(1, ""), shots: whole(1, "", 0, 1e9) };
const schema = z.strictObject({
  name: z.string().default(""),
  fast: z.boolean().default(false),
  mode: z.enum(["hard_left", "none"]).default("none"),
  front: section(gun),
  rear: section(gun),
  crews: z.array(section(gun)).default([
    { maxRange: 5, shots: 5 },
    { maxRange: 6, shots: 6 },
  ]),
});

function read(content, ...sets) {
  const settings = new Settings(schema).readFile(join(scratch({ "c.yaml": content }), "c.yaml"));
  return sets.reduce((layers, assignment) => layers.set(assignment), settings).resolve();
}

const CLEAN = "name: Zoé\nmode: hard_left\nfront:\n  maxRange: 1500.5\n  shots: 2000\n";
const withValues = (range, shots) => CLEAN.replace("1500.5", range).replace("2000", shots);

describe("a file reads the same as a clean one", () => {
  test.each(
    Object.entries({
      "with a byte-order mark": `\uFEFF${CLEAN}`,
      "in UTF-16": Buffer.from(`\uFEFF${CLEAN}`, "utf16le"),
      "in UTF-16, big-endian": Buffer.from(`\uFEFF${CLEAN}`, "utf16le").swap16(),
      "in UTF-16 with no mark": Buffer.from(CLEAN, "utf16le"),
      "in Windows-1252": Buffer.from(CLEAN, "latin1"),
      "with decomposed accents": CLEAN.normalize("NFD"),
      "with CRLF": CLEAN.replaceAll("\n", "\r\n"),
      "with CR": CLEAN.replaceAll("\n", "\r"),
      "with trailing spaces": CLEAN.replaceAll("\n", " \t\n"),
      "between document marks": `---\n${CLEAN}---\n`,
      "with empty sections": `${CLEAN}rear:\ncrews:\n`,
      "with quoted numbers": withValues('" 1500.5 "', "'2000'"),
      "with underscores": withValues("1_500.5", "2_000"),
      "with thousands": withValues("1,500.5", "2,000"),
      "with spaced thousands": withValues("1 500.5", "2'000"),
      "with exponents": withValues("1.5005E+3", '"2e3"'),
      "in other cases": "NAME: Zoé\nMode: Hard-Left\nFront: { max_range: 1500.5, SHOTS: 2000 }",
      "as JSON with comments, tabs and trailing commas":
        '// mine\n{\n\t"$schema": "http://x/*y", /* a\n b */ "name":"Zoé",\n\t"mode": "hard_left", // c\n\t"front": {"maxRange":1500.5,"shots":2000,},\n}',
      "with anchors and merges":
        "name: Zoé\nmode: hard_left\nrear: &gun { shots: 1 }\nfront: { SHOTS: 2000, <<: [*gun, { max_range: 1500.5 }] }",
    }),
  )("%s", (_, content) => {
    expect(read(content)).toEqual(
      schema.parse({ name: "Zoé", mode: "hard_left", front: { maxRange: 1500.5, shots: 2000 } }),
    );
  });

  test.each(["", "\n", "# nothing\n", "{}", "// nothing\n", "\uFEFF"])(
    "%j is the defaults",
    (content) => {
      expect(read(content)).toEqual(schema.parse({}));
    },
  );

  test("text stays as it was written", () => {
    expect(read("name: 007\nfast: Yes")).toMatchObject({ name: "007", fast: true });
    expect(read(String.raw`name: 'C:\new'`).name).toBe("C:\\new");
    expect(read(String.raw`name: "C:\\new"`).name).toBe("C:\\new");
    expect(read(String.raw`name: "Be brief.\nBe bold."`).name).toBe("Be brief.\nBe bold.");
  });
});

describe("what is wrong or ambiguous gets its line and cause", () => {
  test.each([
    ["front:\n  maxRange: 1,5", /:2: front.maxRange: 1,5 has a comma.*Write 1.5\.$/],
    ["front:\n  maxRange: 1,500", /:2: .*Write 1.5, or 1500/],
    ["front: { shots: 1,000 }", /:1: .*Write 1, or 1000/],
    [
      "front:\n  shots: 2.000",
      /:2: front.shots: 2.000 could have a decimal point .* Write 2, or 2000/,
    ],
    [
      "front:\nshots: 2",
      /:2: shots is not a known key here. Did you mean front.shots or rear.shots\?/,
    ],
    [
      "Front.max_range: 2",
      /:1: Front.max_range is not a known key here. Did you mean front.maxRange\?/,
    ],
    [
      "front:\n  shots: 2\n  fast: true",
      /:3: front.fast is not a known key here. Did you mean fast\?/,
    ],
    ["front:\n\u00a0\u00a0shots: 2", /^\S+:2: this line has a no-break space[^\n]*$/],
    ["\nfront: { maxRange: 1,5 }", /:2: 1,5 has a comma/],
    ['{"front":\n{"maxRange": 1,5}}', /:2: 1,5 has a comma/],
    ["fast: true\nFAST: false", /:2: fast is a duplicate key: line 1/],
    ['{"fast": true,\n"fast": false}', /:2: fast is a duplicate key/],
    ["front:\n\tshots: 1", /:2: .*tab/],
    [String.raw`name: "C:\new\table"`, /:1: a backslash/],
    [String.raw`name: "C:\Users\me"`, /:1: a backslash/],
    [String.raw`name: "bots\new.ts"`, /:1: a backslash/],
    ["front:\n  maxRange: .nan", /:2: front.maxRange must be a finite number, not NaN/],
    ["front:\n  maxRange: NaN", /:2: front.maxRange must be a finite number/],
    ["front:\n  maxRange:", /:2: front.maxRange must be a finite number/],
    [
      "crews:\n  - shots: 1\n  - shoot: 1",
      /:3: crews.1.shoot is not a known key. Did you mean "shots"/,
    ],
    ["fast: true\n---\nfast: false", /:3: a second document/],
    ["front: *gun", /:1: \*gun has no finished anchor/],
    ["front: &a { <<: *a }", /:1: \*a has no finished anchor/],
    ["front:\n  shots: 1\n\tmaxRange: 1", /:3: this line is indented with a tab[^\n]*$/],
    ["front:\n  shots:\u00a01\n  maxRange: 1", /:2: .*no-break space/],
    ["```yaml\nfast: true\n```", /:1: ``` belongs to Markdown/],
    [String.raw`name: "my bots\zed"` + "\nfsat: 1", /:1: a backslash.*\n.*:2: fsat/],
    ["- 1", /:1: the file must hold keys/],
    ["__proto__: { fast: true }", /:1: __proto__ is not a known key/],
    ['{"fast": true /* open', /:1: this is not valid/],
    [`name: ${"[".repeat(100_000)}`, /:1: .*limit of 64 levels/],
    [
      `a0: &a0 [1]\n${[...Array(30).keys()].map((i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}]`).join("\n")}`,
      /aliases expand past the limit/,
    ],
    ["#".repeat(3e6), /limit of 2 MB/],
  ])("case %#", (content, message) => {
    expect(() => read(content)).toThrow(message);
  });

  test("all errors come at once, in the order of the lines", () => {
    expect(() => read("mode: lef\nfast: true\nfast: no\nnmae: x", "front.shots=-1")).toThrow(
      /:1: mode .*\n.*:3: fast .*\n.*:4: nmae .*\n--set front.shots=-1: front.shots must be at least 0/,
    );
  });
});

describe("a file's format", () => {
  test.each(["format: 1", 'Format: "1"'])("%s sets nothing", (line) => {
    expect(read(`${line}\n${CLEAN}`)).toEqual(read(CLEAN));
  });

  test("a newer one asks for an upgrade, and its keys are not judged", () => {
    expect(() => read("later: 3\nformat: 2")).toThrow(
      /^\S+c.yaml:2: this file has format 2, and this Ergon reads up to 1. Upgrade Ergon.$/,
    );
  });

  test.each(["yaml", "0", "[1]", ""])("%j is none", (value) => {
    expect(() => read(`format: ${value}`)).toThrow("c.yaml:1: format is the version");
  });

  test("a game's own setting of that name stays its own", () => {
    const file = join(scratch({ "c.yaml": "format: 3" }), "c.yaml");
    const settings = new Settings(z.strictObject({ format: z.number() })).readFile(file);
    expect(settings.resolve()).toEqual({ format: 3 });
  });
});

describe("--set", () => {
  test("goes over the file, key by key, and can mend it", () => {
    expect(read("front: { maxRange: -1, shots: 3 }", "FRONT.max_range=2").front).toEqual({
      maxRange: 2,
      shots: 3,
    });
  });

  test.each(["crews.1.shots=9", "crews[1].shots=9", "crews.1={shots: 9}"])(
    "%s leaves the other items as they are",
    (assignment) => {
      expect(read("", assignment).crews).toEqual([
        { maxRange: 5, shots: 5 },
        { maxRange: 6, shots: 9 },
      ]);
    },
  );

  test.each([
    ["crews.2.shots=1", /crews is a list of 2 items/],
    ["crews.shots=1", /has no "shots"/],
    ["front", /key.path=value/],
    ["front.shots=", /key.path=value/],
    ["front.shots.x=1", /front.shots must be a/],
    ["__proto__.fast=true", /not a known key/],
  ])("%s is refused", (assignment, message) => {
    expect(() => read("", assignment)).toThrow(message);
  });

  test("any text gives a result or an input error", () => {
    const pieces = fc.constantFrom(
      "front",
      "crews",
      "shots",
      "name",
      "0",
      "1",
      "<<",
      "__proto__",
      ...".=[]{},:&*!\"'\\\n -#|",
    );
    fc.assert(
      fc.property(
        fc.constantFrom("", "front=", "crews=", "crews.0.", "name="),
        fc.string({ unit: pieces, maxLength: 14 }),
        (start, rest) => {
          try {
            new Settings(schema).set(start + rest).resolve();
          } catch (error) {
            expect(error.name).toBe("InputError");
          }
        },
      ),
      { numRuns: 3000 },
    );
  });
});
