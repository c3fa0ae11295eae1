import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { onFile } from "../files/disk.ts";
import { installedPath } from "../files/install.ts";
import { parseReplay } from "../replay/parse.ts";
import type { Boot } from "./protocol.ts";

const BOOT_SLOT = '<script id="boot" type="application/json">';

/**
 * One HTML page that holds the viewer and a replay, opens from disk, and loads nothing else.
 * `name` stands for the replay on the page and in errors.
 */
export function replayPage(replayText: string, name = "replay"): string {
  parseReplay(replayText, name);
  return viewerPage({ source: "embedded", name, packed: gzipSync(replayText).toString("base64") });
}

export function viewerPage(boot: Boot): string {
  const path = installedPath("dist", "viewer", "index.html");
  const html = onFile(path, "read", () => readFileSync(path, "utf8"));
  const slot = html.lastIndexOf(BOOT_SLOT) + BOOT_SLOT.length;
  // Without a "<", no name can end the script element.
  const json = JSON.stringify(boot).replaceAll("<", "\\u003c");
  return html.slice(0, slot) + json + html.slice(html.indexOf("</script>", slot));
}
