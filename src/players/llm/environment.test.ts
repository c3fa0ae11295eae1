import { expect, onTestFinished, test, vi } from "vitest";
import { scratch } from "../../../test/support/cli.ts";
import { variable } from "./environment.ts";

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
  const cwd = vi.spyOn(process, "cwd").mockReturnValue(scratch({ ".env": text }));
  onTestFinished(() => cwd.mockRestore());

  expect(variable("KEY", {})).toBe("a=b");
});
