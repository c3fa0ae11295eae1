import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

const LIBRARY_LICENCES = "licences.md";

/**
 * Lets the page run its own script and no other, and reach nothing but its own server.
 * PixiJS and zod compile their hot loops, which takes 'unsafe-eval'.
 */
function withSecurityPolicy(html: string): string {
  const script = /<script type="module"[^>]*>(.*?)<\/script>/s.exec(html)?.[1] ?? "";
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'unsafe-eval'`,
    "style-src 'unsafe-inline'",
    "img-src data:",
    "worker-src blob:",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const tag = `<meta http-equiv="Content-Security-Policy" content="${policy}" />`;
  return html.replace("<title>", `${tag}\n    <title>`);
}

/** An exported page travels alone, so the notices must be inside it. */
function withLicences(html: string, ofLibraries: string): string {
  const own = readFileSync(new URL("../LICENSE", import.meta.url), "utf8");
  const notices = `# Ergon\n\n${own}\n${ofLibraries}`.replaceAll(/--!?>/g, "->");
  return `${html}<!--\n${notices}-->\n`;
}

const finishPage: Plugin = {
  name: "finish-page",
  enforce: "post",
  generateBundle: {
    order: "post",
    handler(_options, { "index.html": page, [LIBRARY_LICENCES]: licences }) {
      if (page?.type !== "asset" || licences?.type !== "asset") {
        throw new Error("The build lacks its page or its licences.");
      }
      page.source = withLicences(withSecurityPolicy(String(page.source)), String(licences.source));
    },
  },
};

export default defineConfig({
  plugins: [viteSingleFile(), finishPage],
  logLevel: "warn",
  build: {
    outDir: "../dist/viewer",
    emptyOutDir: true,
    modulePreload: false,
    license: { fileName: LIBRARY_LICENCES },
  },
});
