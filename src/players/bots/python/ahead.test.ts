import { expect, test } from "vitest";
import { importsAhead } from "./ahead.ts";

function aheadOf(main: string, others: Record<string, string> = {}): string[] {
  const files = Object.entries({ "bot.py": main, ...others }).map(([path, text]) => ({
    path,
    base64: Buffer.from(text).toString("base64"),
    executable: false,
  }));
  return importsAhead(files, "bot.py");
}

test.each([
  ["a docstring", '"""Says\nprint(1) # and\nimport re\n"""'],
  ["a comment", "# it's run(1)"],
  ["constants", 'A: int = 1\nB = (\n  "f(x)",\n)'],
  ["definitions", "@cache\ndef f():\n    g()\n\nclass A:\n    x = f"],
  ["a module that is left to the bot", "import logging"],
])("an import is made ahead after %s", (_, code) => {
  expect(aheadOf(`${code}\nimport numpy as np\nplay()`)).toEqual(["numpy"]);
});

test.each([
  ["a variable is set", 'os.environ["OMP_NUM_THREADS"] = "1"'],
  ["a class sets one", 'class A:\n    os.environ["A"] = "1"'],
  ["a constant sets one", 'A = os.environ["A"] = "1"'],
  ["a text that never ends", `A = ${'\\"'.repeat(90_000)}`],
  ["a call", 'sys.path.insert(0, "lib")'],
  ["a call whose result is kept", "x = set_up()"],
  ["a second statement on the line", "import logging; set_up()"],
  ["a condition", "if fast:\n    pass"],
  ["an unknown package", "import mkl"],
  ["more text than is read", `A = [${"0,".repeat(200_000)}]`],
])("but not after %s", (_, code) => {
  expect(aheadOf(`import json\n${code}\nimport numpy`)).toEqual(["json"]);
});

test("the bot's own modules are followed in the order in which they run", () => {
  const plans = {
    "plans/__init__.py": "from . import rush\nimport bot",
    "plans/rush.py": 'import heapq\nif __name__ == "__main__":\n    demo()',
    "settings.py": 'import os\nos.environ["A"] = "1"',
  };
  const main = "import plans, re\nimport settings\nimport numpy";
  expect(aheadOf(main, plans)).toEqual(["heapq", "re", "os"]);
  expect(aheadOf("import random, json", { "random.py": "" })).toEqual(["json"]);
});

test("numpy's random numbers are imported for a bot that uses them", () => {
  expect(aheadOf("import numpy as np\nnp.random.rand()")).toEqual(["numpy", "numpy.random"]);
  expect(aheadOf("from numpy import array, linalg")).toEqual(["numpy", "numpy.linalg"]);
});

test("a file with a byte order mark and CRLF is read as any other", () => {
  expect(aheadOf('\uFEFF"""Hello."""\r\nimport json\r\nimport re\r\n')).toEqual(["json", "re"]);
});

test("a chain of thousands of files is followed only so far", () => {
  const chain = Array.from({ length: 5000 }, (_, i) => [`m${i}.py`, `import m${i + 1}`] as const);
  expect(aheadOf("import re, m0, json", Object.fromEntries(chain))).toEqual(["re"]);
});
