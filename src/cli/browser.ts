import { spawn } from "node:child_process";
import type { Command } from "commander";
import { wholeNumber } from "./options.ts";
import { warn } from "./print.ts";

export interface PageFlags {
  port?: number;
  open: boolean;
}

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ["open"],
  win32: ["rundll32", "url.dll,FileProtocolHandler"],
};

export function withPageFlags(command: Command): Command {
  return command
    .option(
      "--port <n>",
      "the page's port (default: 3746, or any free one if that is taken)",
      wholeNumber(0, 65_535),
    )
    .option("--no-open", "print the page's address without opening a browser");
}

export function isOnTerminal(): boolean {
  return process.stderr.isTTY && process.stdin.isTTY;
}

/** Prints a page's address, and on a terminal opens it if the system has a browser. */
export function showPage(invitation: string, url: string, flags: PageFlags): void {
  warn(`${invitation} ${url}`);
  if (!flags.open || !isOnTerminal()) return;
  const [opener, ...args] = OPENERS[process.platform] ?? ["xdg-open"];
  spawn(opener, [...args, url], { stdio: "ignore", detached: true })
    .on("error", () => warn("No browser could be opened. Open that address yourself."))
    .unref();
}
