// A league as plain files for any web host: its redacted copy, with the viewer beside it.
import {
  appendFileSync,
  copyFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { InputError } from "../core/errors.ts";
import { requireOptions } from "../core/schema/options.ts";
import { makeFolder, onFile } from "../files/disk.ts";
import { DATABASE_FILE, REPORT_FILE, SITE_FILES } from "../files/league-folder.ts";
import { isInside } from "../files/paths.ts";
import {
  redactLeague,
  type Redacted,
  type RedactionOptions,
} from "../league/site/redacted-league.ts";
import { planIn } from "../league/store/folder.ts";
import { LOCK_FILE } from "../league/store/lock.ts";
import { viewerPage } from "./page.ts";
import { ReplayIndex } from "./replay-index.ts";

export interface PublishOptions extends RedactionOptions {
  /** The site's folder. An earlier site in there is replaced, and other files stay. */
  out: string;
}

export interface Published extends Redacted {
  site: string;
  closed: boolean;
}

export async function writeSite(league: string, options: PublishOptions): Promise<Published> {
  const keys = { out: true, closed: true, game: true, signal: true } as const;
  requireOptions("publish", options, { ...keys, onProgress: true, onNotice: true });
  const { out: site, closed = false } = options;
  if (!site) throw new InputError("publish needs out, the folder for the site.");
  const isNew = !existsSync(site);
  if (!isNew) requireApart(league, site);
  const draft = onFile(site, "write", () => {
    makeFolder(site);
    return mkdtempSync(join(site, ".draft-"));
  });
  try {
    const redacted = await redactLeague(league, draft, options);
    await addPages(draft);
    moveInto(site, draft);
    return { site, closed, ...redacted };
  } finally {
    rmSync(draft, { recursive: true, force: true });
    if (isNew && readdirSync(site).length === 0) rmdirSync(site);
  }
}

function requireApart(league: string, site: string): void {
  const real = (path: string): string => onFile(path, "read", () => realpathSync(path));
  if (!isInside(real(site), real(league))) return;
  throw new InputError(
    `${site}: the league's own folder would be part of the site, with its logs. Choose another --out folder.`,
  );
}

async function addPages(draft: string): Promise<void> {
  const { front, viewer, listings } = SITE_FILES;
  const lines: string[] = [];
  for await (const batch of new ReplayIndex(draft).list()) lines.push(`${JSON.stringify(batch)}\n`);
  onFile(draft, "write", () => {
    for (const line of lines) appendFileSync(join(draft, listings), line);
    writeFileSync(join(draft, viewer), viewerPage({ source: "site", listings }));
    copyFileSync(join(draft, REPORT_FILE), join(draft, front));
  });
}

/** The database goes first, so that a site which is left half moved is still known to be one. */
function moveInto(site: string, draft: string): void {
  const others = readdirSync(draft).filter((name) => ![LOCK_FILE, DATABASE_FILE].includes(name));
  const names = [DATABASE_FILE, ...others];
  const taken = planIn(site)?.published
    ? undefined
    : names.find((name) => existsSync(join(site, name)));
  if (taken !== undefined) {
    throw new InputError(
      `${join(site, taken)}: the site would replace this. Move it, or choose another --out folder.`,
    );
  }
  for (const name of names) {
    onFile(join(site, name), "write", () => {
      if (name !== DATABASE_FILE) rmSync(join(site, name), { recursive: true, force: true });
      renameSync(join(draft, name), join(site, name));
    });
  }
}
