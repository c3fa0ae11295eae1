import { expect, test } from "vitest";
import { importedPaths } from "./imports.ts";

test.each([
  ["import a, b.c as d  # e", ["a", "b", "b/c"]],
  ["if x:\n    from a import *", ["a"]],
  ["from a import (\n  b,\n  c as d,\n)", ["a", "a/b", "a/c"]],
  ["from . import b", ["lib/b"]],
  ["from ..a import b", ["a", "a/b"]],
  ["# import a\nimportant = 1", []],
])("%j in lib/x.py imports %j", (source, paths) => {
  expect([...new Set(importedPaths(source, "lib/x.py"))]).toEqual(paths);
});
