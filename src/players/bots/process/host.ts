import { dirname, join, sep } from "node:path";
import { InputError } from "../../../core/errors.ts";
import type { Game } from "../../../core/game.ts";
import { parseOrThrow } from "../../../core/schema/problems.ts";
import { quote } from "../../../core/wording.ts";
import { identityOf, type Player } from "../../../match/player.ts";
import type { Entrant } from "../../entrant.ts";
import type { PlayerOptions } from "../../options.ts";
import { Child } from "../child/child.ts";
import { runCommand } from "../child/run-command.ts";
import { Reaper, removeFolder } from "../child/reaper.ts";
import { withDefaults, type BotOptions } from "../options.ts";
import { sandboxLauncher } from "../sandbox/bubblewrap.ts";
import { requireFrozenCopy } from "../travel.ts";
import { requireScript, wordsOf } from "./command.ts";
import { processContentSchema, type ProcessContent, type PythonContent } from "./content.ts";
import { unpack } from "./files.ts";
import { localLauncher, type Command, type Launcher } from "./launcher.ts";
import { CHECK_SYNTAX, linkNeighbours, modulesInUse, requirePython } from "./python.ts";
import { ProcessSession, type Program } from "./session.ts";

const BUILD_MEMORY_MB = 2048;
const LONE_FILE =
  "A lone .py file plays without its neighbours here. Make a bot of several files a folder with a bot.py.";
const SANDBOXED_BUILD =
  "In the sandbox a build has no network, and only the tools installed under /usr.";

/** Unpacks, builds and checks a bot once. Each match then starts a process of its own. */
export async function hostProcess(
  _game: Game,
  entrant: Entrant,
  options: PlayerOptions,
): Promise<Player> {
  const { source, content } = entrant;
  if (options.sandbox) requireFrozenCopy(entrant);
  const checked = parseOrThrow(processContentSchema, content, `${source}: its frozen copy`);
  const host = new ProcessHost(source, checked, withDefaults(options));
  try {
    const program = await host.install(options.signal);
    return {
      ...identityOf(entrant),
      join: (seat) => new ProcessSession(program, seat),
      close: () => host.close(),
    };
  } catch (error) {
    await host.close();
    throw error;
  }
}

class ProcessHost {
  private readonly reaper = Reaper.acquire();
  private copy: string | undefined;
  private closing: Promise<void> | undefined;

  constructor(
    private readonly source: string,
    private readonly content: ProcessContent,
    private readonly options: Required<BotOptions>,
  ) {}

  async install(signal?: AbortSignal): Promise<Program> {
    const { content, reaper, source } = this;
    const { sandbox, memoryMb } = this.options;
    const folder = content.form === "command" ? content.home : this.makeCopy(content);
    const launcher = sandbox
      ? await sandboxLauncher(source, folder, reaper)
      : localLauncher(folder);
    if (content.form === "recipe" && content.build)
      await this.build(content.build, launcher, signal);
    const command =
      content.form === "python"
        ? await this.checkPython(content, launcher)
        : await this.checkLine(content.run, launcher, folder);
    const launch = launcher.launch(command, { memoryMb });
    return {
      start() {
        const child = new Child(launch, reaper);
        child.limitMemory(memoryMb);
        return child;
      },
      explain: (errorOutput) => this.explain(errorOutput, launcher),
    };
  }

  close(): Promise<void> {
    if (this.copy) removeFolder(this.copy);
    return (this.closing ??= this.reaper.release());
  }

  /** The bot's folder, as the user wrote it. */
  private get shownFolder(): string {
    return /\.(py|ya?ml)$/i.test(this.source) ? dirname(this.source) : this.source;
  }

  private makeCopy(content: Exclude<ProcessContent, { form: "command" }>): string {
    const copy = (this.copy = this.reaper.newFolder());
    unpack(content.files, copy);
    if (content.form === "python" && content.home && !this.options.sandbox)
      linkNeighbours(content.home, copy);
    return copy;
  }

  private async build(line: string, launcher: Launcher, signal?: AbortSignal): Promise<void> {
    const memoryMb = Math.max(BUILD_MEMORY_MB, this.options.memoryMb);
    const launch = launcher.launch(line, { memoryMb, isBuild: true });
    const limits = { limitMs: this.options.buildMs, memoryMb, signal };
    const { failure, output } = await runCommand(launch, this.reaper, limits);
    if (!failure) return;
    const advice = this.options.sandbox ? SANDBOXED_BUILD : "";
    const words = [
      `its build failed. ${failure}`,
      `$ ${line}`,
      this.explain(output, launcher),
      advice,
    ];
    throw new InputError(`${this.source}: ${words.filter(Boolean).join("\n")}`);
  }

  private async checkPython(content: PythonContent, launcher: Launcher): Promise<Command> {
    const { executable } = await requirePython(this.source, this.reaper);
    const check = [executable, "-I", "-S", "-Wignore", "-c", CHECK_SYNTAX];
    const launch = launcher.launch([...check, ...modulesInUse(content)], this.options);
    const { failure, output } = await runCommand(launch, this.reaper);
    if (!failure) return [executable, join(launcher.folder, content.main)];
    throw new InputError(
      /^.+:\d+: \w+Error: /.test(output)
        ? `${this.shownFolder}${sep}${output}`
        : `${this.source}: Python could not check it. ${failure}\n${output}`,
    );
  }

  private async checkLine(line: string, launcher: Launcher, folder: string): Promise<Command> {
    requireScript(this.source, line, folder);
    const [program] = wordsOf(line);
    if (program === undefined || process.platform === "win32") return line;
    const canRun = 'case $0 in */*) test -f "$0" -a -x "$0";; *) command -v "$0";; esac';
    const launch = launcher.launch(["/bin/sh", "-c", canRun, program], this.options);
    if (!(await runCommand(launch, this.reaper)).failure) return line;
    const where = this.options.sandbox ? " in the sandbox, which shows only the system's own" : "";
    throw new InputError(
      `${this.source}: there is no program ${quote(program)} to run${where}. ` +
        "Install it, or check its path and that it is executable.",
    );
  }

  private explain(output: string, launcher: Launcher): string {
    const { content } = this;
    if (content.form === "command") return output;
    const shown = output
      .split(`${launcher.folder}${sep}`)
      .reduce(
        (text, rest) =>
          text + (/[\w.]$/.test(text) ? launcher.folder : this.shownFolder) + sep + rest,
      );
    const isAlone = content.form === "python" && !content.home && content.files.length === 1;
    return isAlone && shown.includes("ModuleNotFoundError") ? `${shown}\n${LONE_FILE}` : shown;
  }
}
