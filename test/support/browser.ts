import { chromium, type Browser } from "playwright-core";

export const CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome"];

/** Starts a headless Chromium that draws WebGL in software and calls nobody. */
export function launchChromium(executablePath: string, args: string[] = []): Promise<Browser> {
  return chromium.launch({
    executablePath,
    args: [
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--enable-unsafe-swiftshader",
      ...args,
    ],
  });
}
