import { createHash } from "node:crypto";
import { defineConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

/**
 * Lets the page run its own script and no other, and reach nothing but its own server.
 * PixiJS and zod compile their hot loops, which takes 'unsafe-eval'.
 */
function contentSecurityPolicy(): Plugin {
  return {
    name: "content-security-policy",
    enforce: "post",
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        const page = bundle["index.html"];
        if (page.type !== "asset") throw new Error("The build has no page.");
        const html = String(page.source);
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
        page.source = html.replace("<title>", `${tag}\n    <title>`);
      },
    },
  };
}

export default defineConfig({
  plugins: [viteSingleFile(), contentSecurityPolicy()],
  logLevel: "warn",
  build: { outDir: "../dist/viewer", emptyOutDir: true, modulePreload: false },
});
