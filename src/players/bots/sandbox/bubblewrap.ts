// The sandbox for processes. docs/sandbox.md says what it does and does not protect.
import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { InputError } from "../../../core/errors.ts";
import { PYTHON_SETTINGS, withMemoryLimit } from "../child/environment.ts";
import { runCommand } from "../child/run-command.ts";
import type { Reaper } from "../child/reaper.ts";
import { MEGABYTE } from "../options.ts";
import type { Launcher } from "../process/launcher.ts";
import { hookFolder, withHook } from "../python/hook.ts";
import { findPython } from "../python/interpreter.ts";
import type { Python } from "../python/known.ts";
import type { Toolchain } from "./toolchains.ts";

const BOT_FOLDER = "/bot";
/** A fork server's own folders. Each match's /dev/shm covers them. */
const SERVER_FOLDERS = { copy: "/dev/shm/bot", hook: "/dev/shm/hook" };
const NOBODY = "65534";
const SCRATCH_MB = { match: 64, build: 512 };
/** Runtimes reserve far more than they use, so the kernel's limit only backs up Ergon's watch. */
const RESERVE_MB = 1024;
const PROBE_MB = 16;

const ISOLATION = [
  ...["--unshare-all", "--unshare-user", "--uid", NOBODY, "--gid", NOBODY, "--cap-drop", "ALL"],
  ...["--die-with-parent", "--hostname", "sandbox", "--dev", "/dev"],
];

/** Never a whole prefix: /usr/src/app and a project around its virtual environment hold secrets. */
const RUNTIME_PARTS = ["bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share"];
const SYSTEM_PREFIXES = ["/", "/usr", "/usr/local"];
const RUNTIME_SETTINGS = /^(alternatives|ld\.so\.(cache|conf|conf\.d)|java(-.*)?|mono)$/;
const SYSTEM_PATH = ["/usr/local/bin", "/usr/bin", "/bin"];

/** `ulimit` counts data in kilobytes and files in blocks of 512 bytes. */
const LIMIT_AND_RUN = 'ulimit -c 0 && ulimit -d "$0" && ulimit -f 1048576 && exec "$@"';

/** How bubblewrap fails where AppArmor withholds user namespaces, as on Ubuntu since 23.10. */
const BLOCKED_BY_APPARMOR =
  /setting up uid map: Permission denied|RTM_NEWADDR: Operation not permitted/;

export interface Contents {
  /** The bot's own folder. */
  copy?: string;
  toolchains: readonly Toolchain[];
}

/** The part of bubblewrap's command that depends on what it is to run. */
interface Layout {
  args: string[];
  env: NodeJS.ProcessEnv;
}

/** Refuses where there is no working bubblewrap: nothing ever runs unsandboxed in its stead. */
export async function sandboxLauncher(
  source: string,
  reaper: Reaper,
  contents: Contents,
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
    contents.copy === undefined ? undefined : findPython(reaper),
    runCommand({ file: bwrap, args: ["--help"], cwd: "/", env: {} }, reaper),
  ]);
  const launcher = launcherUnder(bwrap, help.output, contents, python);
  const probe = launcher.launch("echo inside", { memoryMb: PROBE_MB });
  const { failure = "", output } = await runCommand(probe, reaper);
  if (!failure && output.endsWith("inside")) return launcher;
  const remedy = BLOCKED_BY_APPARMOR.test(output) ? `\n${appArmorRemedy(realpathSync(bwrap))}` : "";
  throw refuse(`which cannot start here. It needs user namespaces.\n${output || failure}${remedy}`);
}

function appArmorRemedy(bwrap: string): string {
  const profile = `abi <abi/4.0>, profile bwrap ${bwrap} flags=(unconfined) { userns, }`;
  return (
    "AppArmor withholds them on Ubuntu 24.04. Allow them to bubblewrap alone:\n" +
    `  echo '${profile}' | sudo tee /etc/apparmor.d/bwrap\n` +
    "  sudo apparmor_parser -r /etc/apparmor.d/bwrap\n" +
    "Or to all programs, until the next boot: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0"
  );
}

function launcherUnder(bwrap: string, help: string, contents: Contents, python?: Python): Launcher {
  const has = (flag: string): boolean => help.includes(`${flag} `);
  const { copy } = contents;
  const toolchains = [...contents.toolchains, ...userPackagesOf(python)];
  const programs = [python?.executable ?? [], process.execPath].flat();
  const env = environmentOf(toolchains, programs);
  const mounts = [
    ...runtimeMounts(python?.prefixes ?? [], programs),
    ...toolchains.flatMap(mountsOf),
  ];

  /** For a command that runs as it is. */
  function ordinary(scratchBytes: number, isBuild?: boolean): Layout {
    const size = has("--size") ? ["--size", String(scratchBytes)] : [];
    const args = [
      ...(has("--disable-userns") ? ["--disable-userns"] : []),
      ...["--proc", "/proc", "--remount-ro", "/proc"],
      ...["/tmp", "/dev/shm"].flatMap((path) => [...size, "--tmpfs", path]),
      ...mounts,
      ...(copy ? [isBuild ? "--bind" : "--ro-bind", copy] : ["--dir"]),
      BOT_FOLDER,
    ];
    return { args, env };
  }

  /**
   * For a fork server, whose children finish the sandbox in ergon_isolation.py. Only then does the
   * bot's copy appear in its folder, so none of its code can run any earlier. The kernel lets them
   * mount a /proc of their own only over one that is whole, which bubblewrap's is not.
   */
  function serving(scratchBytes: number, importsAhead: readonly string[]): Layout {
    const args = [
      ...["--bind", "/proc", "/proc", "--tmpfs", "/tmp", ...mounts, "--remount-ro", "/tmp"],
      ...["--ro-bind", hookFolder(), SERVER_FOLDERS.hook],
      ...(copy ? ["--ro-bind", copy, SERVER_FOLDERS.copy] : []),
      ...["--dir", BOT_FOLDER],
    ];
    const told = { ERGON_HIDDEN_COPY: SERVER_FOLDERS.copy, ERGON_SCRATCH_BYTES: `${scratchBytes}` };
    return { args, env: { ...withHook(env, SERVER_FOLDERS.hook, importsAhead), ...told } };
  }

  return {
    folder: BOT_FOLDER,
    launch(command, { memoryMb, isBuild, importsAhead }) {
      const scratchBytes = SCRATCH_MB[isBuild ? "build" : "match"] * MEGABYTE;
      const layout = importsAhead
        ? serving(scratchBytes, importsAhead)
        : ordinary(scratchBytes, isBuild);
      const args = [
        ...ISOLATION,
        ...layout.args,
        ...["--chdir", BOT_FOLDER, "--remount-ro", "/dev", "--remount-ro", "/"],
        ...["/bin/sh", "-c", LIMIT_AND_RUN, String((memoryMb + RESERVE_MB) * 1024)],
        ...(typeof command === "string" ? ["/bin/sh", "-c", command] : command),
      ];
      return { file: bwrap, args, cwd: "/", env: withMemoryLimit(layout.env, memoryMb) };
    },
  };
}

function userPackagesOf(python?: Python): Toolchain[] {
  if (!python?.user) return [];
  return [{ folders: [python.user.packages], env: { PYTHONUSERBASE: python.user.base } }];
}

function environmentOf(toolchains: readonly Toolchain[], programs: string[]): NodeJS.ProcessEnv {
  const bins = [...toolchains.flatMap(({ bin }) => bin ?? []), ...programs.map(dirname)];
  return {
    PATH: [...new Set([...bins, ...SYSTEM_PATH])].join(":"),
    HOME: "/tmp",
    LANG: "C.UTF-8",
    ...PYTHON_SETTINGS,
    ...Object.fromEntries(toolchains.flatMap(({ env = {} }) => Object.entries(env))),
  };
}

function mountsOf({ folders, secrets = [] }: Toolchain): string[] {
  return [
    ...folders.flatMap((folder) => ["--ro-bind", folder, folder]),
    ...secrets.flatMap((file) => ["--ro-bind", "/dev/null", file]),
  ];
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
