import { statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { Hono } from "hono";
import { stream } from "hono/streaming";
import { onFile } from "../files/disk.ts";
import { REPORT_FILE, SITE_FILES } from "../files/league-folder.ts";
import { readReplayText } from "../files/replay-reader.ts";
import { parseReplay } from "../replay/parse.ts";
import { viewerPage } from "./page.ts";
import { ReplayIndex } from "./replay-index.ts";
import { openSite, type Routes, type Site, type SiteOptions } from "./site.ts";

export async function openReplaySite(path: string | null, options: SiteOptions): Promise<Site> {
  if (path === null) return openSite(emptyRoutes(), options);
  const stats = onFile(path, "read", () => statSync(path));
  if (stats.isDirectory()) return openSite(folderRoutes(path), options);
  const first = await readReplayText(path);
  parseReplay(first, path);
  // A reload shows what the file holds by then. A pipe can be read only once.
  const read = stats.isFile() ? () => readReplayText(path) : () => Promise.resolve(first);
  return openSite(fileRoutes(basename(path), read), options);
}

function emptyRoutes(): Routes {
  return new Hono().get("/", (c) => c.html(viewerPage({ source: "none" })));
}

function fileRoutes(name: string, read: () => Promise<string>): Routes {
  return new Hono()
    .get("/", (c) => c.html(viewerPage({ source: "file", name })))
    .get("/replay", async (c) => c.text(await read()));
}

function folderRoutes(folder: string): Routes {
  const index = new ReplayIndex(folder);
  const name = basename(resolve(folder));
  return new Hono()
    .get("/", (c) => {
      const hasReport = index.locate(REPORT_FILE) !== undefined;
      return c.html(viewerPage({ source: "folder", name, hasReport }));
    })
    .get("/replays", (c) =>
      stream(c, async (out) => {
        for await (const batch of index.list()) {
          if (out.aborted) return;
          await out.writeln(JSON.stringify(batch));
        }
      }),
    )
    .get("/replay", async (c) => {
      const path = c.req.query("path") ?? "";
      const text = await index.read(path);
      return text === undefined ? c.text(`${name} has no replay at ${path}.`, 404) : c.text(text);
    })
    .get(`/${SITE_FILES.viewer}`, (c) => c.redirect(`./${new URL(c.req.url).search}`))
    .get(`/${REPORT_FILE}`, async (c) => {
      const report = index.locate(REPORT_FILE);
      return report === undefined ? c.notFound() : c.html(await readFile(report, "utf8"));
    });
}
