// npm run bench [-- name...]. Each file in suites/ runs in a process of its own, one at a time.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";

const folder = new URL("suites/", import.meta.url);
const suites = readdirSync(folder).map((file) => file.replace(/\.ts$/, ""));
const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !suites.includes(name));
if (unknown.length > 0) {
  console.error(
    `There is no benchmark called ${unknown.join(", ")}. Choose from ${suites.join(", ")}.`,
  );
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : suites) {
  console.log(`\n${name}`);
  const file = fileURLToPath(new URL(`${name}.ts`, folder));
  const { status } = spawnSync(process.execPath, ["--expose-gc", "--import", "tsx", file], {
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
