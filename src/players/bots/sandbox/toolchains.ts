// The compilers and runtimes that the sandbox shows besides the system's own.
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { InputError } from "../../../core/errors.ts";
import { onFile } from "../../../files/disk.ts";
import { trustedEnvironment } from "../child/environment.ts";
import type { Reaper } from "../child/reaper.ts";
import { runCommand } from "../child/run-command.ts";
import { TOOLCHAINS_VARIABLE } from "../options.ts";

export interface Toolchain {
  /** Shown read-only, each at its own path. */
  folders: string[];
  /** Goes on the PATH. */
  bin?: string;
  /** Files among the folders that stay unreadable. */
  secrets?: string[];
  env?: Record<string, string>;
}

/** Each is asked where it is installed, since what is on the PATH may be a version manager's shim. */
const LANGUAGES = [
  {
    files: /\.rs$/,
    ask: "rustc --print sysroot",
    home: /^\/.*/m,
    parts: ["bin", "lib", "libexec"],
  },
  { files: /\.go$/, ask: "go env GOROOT", home: /^\/.*/m, parts: ["."] },
  {
    files: /\.(java|jar|class)$/,
    ask: "java -XshowSettings:properties -version 2>&1 | grep java.home",
    home: /(?<=java\.home = )\/.*/,
    parts: ["."],
  },
];

const IN_THE_SYSTEM = /^\/usr(\/local)?(\/lib(\/.*)?)?$/;
const CARGO_SECRETS = ["credentials", "credentials.toml"];

const found = new Map<string, Promise<Toolchain[]>>();

/** Those that the organiser has named, and then those of the languages among a bot's files. */
export async function toolchainsFor(
  { files }: { files: readonly { path: string }[] },
  reaper: Reaper,
): Promise<Toolchain[]> {
  const named = (process.env[TOOLCHAINS_VARIABLE] ?? "").split(delimiter).filter(Boolean);
  const used = LANGUAGES.filter((language) => files.some(({ path }) => language.files.test(path)));
  const installed = used.map((language) => {
    const key = `${language.ask} ${process.env.PATH}`;
    const toolchain = found.get(key) ?? find(language, reaper);
    found.set(key, toolchain);
    return toolchain;
  });
  return [...named.map(namedToolchain), ...(await Promise.all(installed)).flat()];
}

async function find(language: (typeof LANGUAGES)[number], reaper: Reaper): Promise<Toolchain[]> {
  // In the bot's own folder, a file of the bot's could choose the toolchain, or download one.
  const launch = { file: language.ask, args: [], shell: true, cwd: "/", env: trustedEnvironment() };
  const { failure, output } = await runCommand(launch, reaper);
  const home = failure ? undefined : language.home.exec(output)?.[0];
  if (home === undefined || IN_THE_SYSTEM.test(home)) return [];
  const folders = language.parts.map((part) => join(home, part)).filter((path) => existsSync(path));
  return [{ folders, bin: join(home, "bin") }];
}

function namedToolchain(written: string): Toolchain {
  const folder = resolve(written);
  const real = onFile(written, "read", () => realpathSync(folder));
  const refuse = (cause: string): InputError => new InputError(`The toolchain ${written} ${cause}`);
  if (!statSync(real).isDirectory())
    throw refuse("is not a folder. Name the one that holds its bin.");
  if (`${homedir()}/`.startsWith(join(real, "/")))
    throw refuse("would show your home folder to every bot. Name only the toolchain's own folder.");
  const secrets = CARGO_SECRETS.map((name) => join(folder, name)).filter((path) =>
    existsSync(path),
  );
  const bin = join(folder, "bin");
  return { folders: [folder], bin: existsSync(bin) ? bin : folder, secrets, ...rustupIn(folder) };
}

/** Rustup's home has a bin for each version, and its shims look for it in the user's own home. */
function rustupIn(folder: string): Pick<Toolchain, "bin" | "env"> | undefined {
  const settings = join(folder, "settings.toml");
  if (!existsSync(settings)) return undefined;
  const [, version] = /^default_toolchain = "(.+)"/m.exec(readFileSync(settings, "utf8")) ?? [];
  if (!version) return undefined;
  return { bin: join(folder, "toolchains", version, "bin"), env: { RUSTUP_HOME: folder } };
}
