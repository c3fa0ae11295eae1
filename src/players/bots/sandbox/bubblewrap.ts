// The sandbox for processes. docs/sandbox.md says what it does and does not protect.
import { existsSync, lstatSync, readdirSync, readlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { InputError } from "../../../core/errors.ts";
import { PYTHON_SETTINGS } from "../child/environment.ts";
import { runCommand } from "../child/run-command.ts";
import type { Reaper } from "../child/reaper.ts";
import { MEGABYTE } from "../options.ts";
import type { Launcher } from "../process/launcher.ts";
import { findPython, type Python } from "../process/python.ts";

const BOT_FOLDER = "/bot";
const NOBODY = "65534";
const SCRATCH_MB = { match: 64, build: 512 };
/** Runtimes reserve far more than they use, so the kernel's limit only backs up Ergon's watch. */
const RESERVE_MB = 1024;

/** Never a whole prefix: /usr/src/app and a project around its virtual environment hold secrets. */
const RUNTIME_PARTS = ["bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share"];
const SYSTEM_PREFIXES = ["/", "/usr", "/usr/local"];
const RUNTIME_SETTINGS = /^(alternatives|ld\.so\.(cache|conf|conf\.d)|java(-.*)?|mono)$/;
const SYSTEM_PATH = ["/usr/local/bin", "/usr/bin", "/bin"];

/** `ulimit` counts data in kilobytes and files in blocks of 512 bytes. */
const LIMIT_AND_RUN = 'ulimit -c 0 && ulimit -d "$0" && ulimit -f 1048576 && exec "$@"';

/** Refuses where there is no working bubblewrap: nothing ever runs unsandboxed in its stead. */
export async function sandboxLauncher(
  source: string,
  copy: string,
  reaper: Reaper,
): Promise<Launcher> {
  const refuse = (cause: string): InputError =>
    new InputError(
      `${source}: the sandbox for a process needs bubblewrap, ${cause}\n` +
        "If you trust every bot, leave out --sandbox, or give a tournament --trust.",
    );
  if (process.platform !== "linux") throw refuse("which runs only on Linux.");
  const bwrap = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "bwrap"))
    .find((path) => path.startsWith("/") && existsSync(path));
  if (!bwrap) throw refuse("and there is no bwrap on the PATH. Install the package bubblewrap.");
  const [python, help] = await Promise.all([
    findPython(reaper),
    runCommand({ file: bwrap, args: ["--help"], cwd: "/", env: {} }, reaper),
  ]);
  const launcher = launcherUnder(bwrap, help.output, copy, python);
  const { failure, output } = await runCommand(
    launcher.launch("echo inside", { memoryMb: 0 }),
    reaper,
  );
  if (!failure && output.endsWith("inside")) return launcher;
  throw refuse(`which cannot start here. It needs user namespaces.\n${output || (failure ?? "")}`);
}

function launcherUnder(bwrap: string, help: string, copy: string, python?: Python): Launcher {
  const has = (flag: string): boolean => help.includes(`${flag} `);
  const programs = [python?.executable ?? [], process.execPath].flat();
  const env = {
    PATH: [...new Set([...programs.map(dirname), ...SYSTEM_PATH])].join(":"),
    HOME: "/tmp",
    LANG: "C.UTF-8",
    ...PYTHON_SETTINGS,
  };
  const isolation = [
    ...["--unshare-all", "--unshare-user", "--uid", NOBODY, "--gid", NOBODY, "--cap-drop", "ALL"],
    ...(has("--disable-userns") ? ["--disable-userns"] : []),
    ...["--die-with-parent", "--hostname", "sandbox", "--proc", "/proc", "--dev", "/dev"],
  ];
  const runtimes = runtimeMounts(python?.prefixes ?? [], programs);
  return {
    folder: BOT_FOLDER,
    launch(command, { memoryMb, isBuild }) {
      const scratchBytes = SCRATCH_MB[isBuild ? "build" : "match"] * MEGABYTE;
      const size = has("--size") ? ["--size", String(scratchBytes)] : [];
      const args = [
        ...isolation,
        ...["/tmp", "/dev/shm"].flatMap((path) => [...size, "--tmpfs", path]),
        ...runtimes,
        ...[isBuild ? "--bind" : "--ro-bind", copy, BOT_FOLDER, "--chdir", BOT_FOLDER],
        ...["/proc", "/dev", "/"].flatMap((path) => ["--remount-ro", path]),
        ...["/bin/sh", "-c", LIMIT_AND_RUN, String((memoryMb + RESERVE_MB) * 1024)],
        ...(typeof command === "string" ? ["/bin/sh", "-c", command] : command),
      ];
      return { file: bwrap, args, cwd: "/", env };
    },
  };
}

function runtimeMounts(prefixes: readonly string[], programs: readonly string[]): string[] {
  const parts = [...new Set([...SYSTEM_PREFIXES, ...prefixes])]
    .flatMap((prefix) => [...RUNTIME_PARTS, "pyvenv.cfg"].map((part) => join(prefix, part)))
    .concat(
      readdirSync("/etc").flatMap((name) => (RUNTIME_SETTINGS.test(name) ? `/etc/${name}` : [])),
    )
    .filter((path) => existsSync(path));
  const elsewhere = programs.filter((file) => !parts.some((part) => file.startsWith(`${part}/`)));
  return [
    ...parts.flatMap((path) =>
      lstatSync(path).isSymbolicLink()
        ? ["--symlink", readlinkSync(path), path]
        : ["--ro-bind", path, path],
    ),
    ...elsewhere.flatMap((file) => ["--ro-bind", file, file]),
  ];
}
