import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

const TESTS = ["**/*.test.{ts,tsx}", "**/*.test-kit.ts", "test/**"];
const PORTABLE = ["src/{core,games,replay,match,policy}/**", "src/portable.ts"];

// The language standard fixes these results to the last bit. It leaves the rest to each engine.
const EXACT_MATH =
  "abs|ceil|clz32|floor|fround|imul|max|min|round|sign|sqrt|trunc|PI|SQRT2|SQRT1_2";
const INEXACT = "differs between engines or runs. Use those in core/determinism.";

const nodeGlobals = ["process", "Buffer", "require", "setImmediate", "__dirname"].map((name) => ({
  name,
  message: "This layer also runs in a browser.",
}));

export default defineConfig(
  { ignores: ["dist", "**/fixtures"] },
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: "error",
      "no-console": "error",
      "no-undef": "off",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      // Without noUncheckedIndexedAccess it would forbid checking what an index gave.
      "@typescript-eslint/no-unnecessary-condition": "off",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  {
    files: PORTABLE,
    ignores: TESTS,
    rules: { "no-restricted-globals": ["error", ...nodeGlobals] },
  },
  {
    files: ["src/{core,games,policy}/**"],
    ignores: TESTS,
    rules: {
      "no-restricted-globals": [
        "error",
        ...nodeGlobals,
        ...["Date", "performance", "crypto", "Intl", "globalThis"].map((name) => ({
          name,
          message: `It ${INEXACT}`,
        })),
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: `MemberExpression[object.name="Math"]:not([computed=false][property.name=/^(${EXACT_MATH})$/])`,
          message: `This part of Math ${INEXACT}`,
        },
        {
          selector: ':not(MemberExpression) > Identifier[name="Math"]',
          message: "Write Math.name in full, so that the linter can tell whether it is exact.",
        },
        { selector: '[operator="**"], [operator="**="]', message: `** ${INEXACT}` },
      ],
    },
  },
  { files: ["bench/**", "scripts/**", "kits/**", "examples/**"], rules: { "no-console": "off" } },
  {
    files: [...TESTS, "**/*.js", "**/*.cjs"],
    extends: [ts.configs.disableTypeChecked],
    rules: { "@typescript-eslint/explicit-function-return-type": "off" },
  },
  {
    files: TESTS,
    rules: { "no-console": "off", "@typescript-eslint/no-non-null-assertion": "off" },
  },
);
