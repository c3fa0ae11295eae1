import { expect, test } from "vitest";
import { parseEnvFile } from "./environment.ts";

test.each([
  "KEY=a=b",
  "\tKEY = a=b \r\n",
  'export  KEY="a=b" # mine\n',
  "KEY='a=b'\n# KEY=old\n",
  "KEY=old\nKEY=a=b\n",
  "OTHER=1\n   \nKEY=a=b\n",
  "OTHER=1\n  # a comment\nKEY=a=b\n",
  "OTHER=\rKEY=a=b\r",
  "My keys\n[models]\nKEY=a=b\n",
  'PEM="one\ntwo"\nKEY=a=b\nLAST="',
])("the key is found in %j", (text) => {
  expect(parseEnvFile(text).KEY).toBe("a=b");
});
