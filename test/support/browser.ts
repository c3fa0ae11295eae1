import { chromium, type Browser } from "playwright-core";

export const CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome"];

/** This list replaces Playwright's own, so it repeats what matters of that. */
const UNWANTED_FEATURES = [
  // They call other hosts.
  ...["AimEnabled", "MediaRouter", "NetworkTimeServiceQuerying"],
  ...["OptimizationHints", "PreconnectToSearch"],
  // They change how a page loads.
  ...["HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding"],
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "LensOverlay"],
  // The browser's own toolbar and spare process cost each window as much as the viewer does.
  ...["InitialWebUI", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"],
  ...["WebUIOmniboxAimPopup", "WebUIOmniboxPopup", "WebUIReloadButton"],
];

/** Starts a headless Chromium that draws WebGL in software and calls nobody. */
export function launchChromium(executablePath: string, args: string[] = []): Promise<Browser> {
  return chromium.launch({
    executablePath,
    args: [
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      `--disable-features=${UNWANTED_FEATURES.join()}`,
      "--enable-unsafe-swiftshader",
      ...args,
    ],
  });
}
