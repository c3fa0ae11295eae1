import { cpSync, lstatSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { InputError } from "../../../core/errors.ts";
import { quote } from "../../../core/wording.ts";
import { onFile } from "../../../files/disk.ts";
import { Child, type Exit } from "../child/child.ts";
import { withoutEchoes } from "../child/environment.ts";
import { Reaper, removeFolder } from "../child/reaper.ts";
import { runCommand } from "../child/run-command.ts";
import { Spawned, type Launch } from "../child/spawned.ts";
import { isManifest, languageOf } from "../entries/languages.ts";
import type { BotSettings } from "../options.ts";
import { importsAhead } from "../python/ahead.ts";
import { ForkServers } from "../python/fork-servers.ts";
import { modulesInUse } from "../python/imports.ts";
import { CHECK_SYNTAX, requirePython } from "../python/interpreter.ts";
import { sandboxLauncher } from "../sandbox/bubblewrap.ts";
import { toolchainsFor } from "../sandbox/toolchains.ts";
import { pythonMainOf, requireScript, wordsOf } from "./command.ts";
import type { ProcessContent, PythonContent } from "./content.ts";
import { linkNeighbours, unpack } from "./files.ts";
import { hintsFor, toolchainHint } from "./hints.ts";
import { localLauncher, type Command, type Launcher } from "./launcher.ts";
import type { Program } from "./session.ts";
import { startFault } from "./start-fault.ts";
import { WorkingCopies, WorkingCopy } from "./working-copies.ts";

const BUILD_MEMORY_MB = 2048;

type CopiedContent = Exclude<ProcessContent, { form: "command" }>;
/** The command that starts the bot in a copy of its folder. */
type CommandIn = (folder: string) => Command;

/** A process bot's files on this machine, from their unpacking to their removal. */
export class Installation {
  private readonly reaper = Reaper.acquire();
  private readonly ownFolders: string[] = [];
  private copies: WorkingCopies | undefined;
  private forkServers: ForkServers | undefined;
  private folder = "";
  private launcher!: Launcher;
  private python: string | undefined;
  private closing: Promise<void> | undefined;

  constructor(
    private readonly source: string,
    private readonly content: ProcessContent,
    private readonly options: BotSettings,
  ) {}

  async install(signal?: AbortSignal): Promise<Program> {
    const { content } = this;
    if (content.form === "command") {
      this.folder = content.home;
      this.launcher = localLauncher({ folder: content.home });
    } else await this.installCopy(content, signal);
    const command =
      content.form === "python"
        ? await this.checkPython(content)
        : await this.checkLine(content.run);
    this.forkServers = this.forkServersFor(content);
    return {
      hasBeenReady: false,
      start: () => this.start(command),
      explain: (errorOutput) => this.explain(errorOutput),
      startFault: (exit, errorOutput) => this.startFault(exit, errorOutput),
    };
  }

  close(): Promise<void> {
    return (this.closing ??= this.remove());
  }

  /** The bot's folder, as the user wrote it. */
  private get shownFolder(): string {
    return isManifest(this.source) || languageOf(this.source) ? dirname(this.source) : this.source;
  }

  private async installCopy(content: CopiedContent, signal?: AbortSignal): Promise<void> {
    const { reaper, source } = this;
    const { sandbox } = this.options;
    const write = (folder: string): void => {
      unpack(content.files, folder);
      if (content.form === "python" && content.home && !sandbox)
        linkNeighbours(content.home, folder);
    };
    const copy = new WorkingCopy(this.newFolder()).fill(write);
    this.folder = copy.folder;
    this.launcher = sandbox
      ? await sandboxLauncher(source, reaper, {
          copy: copy.folder,
          toolchains: await toolchainsFor(content, reaper),
        })
      : localLauncher(copy);
    const build = content.form === "recipe" ? content.build : undefined;
    if (build) await this.build(build, signal);
    if (!sandbox) this.copies = new WorkingCopies(copy, build ? this.keepBuilt() : write, reaper);
  }

  private newFolder(): string {
    const folder = this.reaper.newFolder();
    this.ownFolders.push(folder);
    return folder;
  }

  /** Gives what writes the built bot again, so that no match needs another build. */
  private keepBuilt(): (folder: string) => void {
    const kept = this.newFolder();
    onFile(kept, "write", () => copyFolder(this.folder, kept));
    return (folder) => copyFolder(kept, folder);
  }

  private forkServersFor(content: ProcessContent): ForkServers | undefined {
    if (content.form === "command") return undefined;
    const main = content.form === "python" ? content.main : pythonMainOf(content);
    if (main === undefined) return undefined;
    const bot = { folder: this.folder, importsAhead: importsAhead(content.files, main) };
    return new ForkServers(bot, this.options, this.reaper);
  }

  private async start(commandIn: CommandIn): Promise<Child> {
    const { memoryMb } = this.options;
    const copy = this.copies?.take();
    const launcher = copy ? localLauncher(copy) : this.launcher;
    const command = commandIn(launcher.folder);
    const child = new Child(
      (await this.forkServers?.fork(launcher, command)) ??
        new Spawned(launcher.launch(command, { memoryMb }), this.reaper),
    );
    child.limitMemory(memoryMb);
    if (copy) {
      const giveBack = (): void => this.copies?.giveBack(copy);
      child.ended.then(giveBack, giveBack);
    }
    return child;
  }

  private async remove(): Promise<void> {
    await this.forkServers?.close();
    this.copies?.remove();
    this.ownFolders.forEach(removeFolder);
    await this.reaper.release();
  }

  private async build(line: string, signal?: AbortSignal): Promise<void> {
    const memoryMb = Math.max(BUILD_MEMORY_MB, this.options.memoryMb);
    const launch = this.launcher.launch(line, { memoryMb, isBuild: true });
    const limits = { limitMs: this.options.buildMs, memoryMb, signal };
    const { failure, output } = await runCommand(launch, this.reaper, limits);
    if (!failure) return;
    const words = [`its build failed. ${failure}`, `$ ${line}`, this.explain(output)];
    throw new InputError(`${this.source}: ${words.filter(Boolean).join("\n")}`);
  }

  private async checkPython(content: PythonContent): Promise<CommandIn> {
    const { executable } = await requirePython(this.source, this.reaper);
    this.python = executable;
    const check = [executable, "-I", "-S", "-Wignore", "-c", CHECK_SYNTAX];
    const { failure, output } = await runCommand(
      this.launch([...check, ...modulesInUse(content.files, content.main)]),
      this.reaper,
    );
    if (!failure) return (folder) => [executable, join(folder, content.main)];
    throw new InputError(
      /^.+:\d+: \w+Error: /.test(output)
        ? `${this.shownFolder}${sep}${output}`
        : `${this.source}: Python could not check it. ${failure}\n${output}`,
    );
  }

  private async checkLine(line: string): Promise<CommandIn> {
    requireScript(this.source, line, this.folder);
    const [program] = wordsOf(line);
    if (program === undefined || process.platform === "win32") return () => line;
    const canRun = 'case $0 in */*) test -f "$0" -a -x "$0";; *) command -v "$0";; esac';
    const launch = this.launch(["/bin/sh", "-c", canRun, program]);
    if (!(await runCommand(launch, this.reaper)).failure) return () => line;
    const advice =
      this.options.sandbox && !program.startsWith(".")
        ? toolchainHint(program)
        : "Install it, or check its path and that it is executable.";
    throw new InputError(`${this.source}: there is no program ${quote(program)} to run. ${advice}`);
  }

  private launch(command: Command): Launch {
    return this.launcher.launch(command, this.options);
  }

  private startFault(exit: Exit, errorOutput: string): InputError | undefined {
    const { content, folder } = this;
    const line = content.form === "python" ? undefined : content.run;
    const cause = startFault({ exit, errorOutput, line, folder });
    if (cause === undefined) return undefined;
    return new InputError(
      `${this.source}: it cannot start. ${cause}\n${this.explain(errorOutput)}`.trimEnd(),
    );
  }

  private explain(output: string): string {
    const { content, python } = this;
    const folders =
      content.form === "command" ? [] : (this.copies?.folders ?? [this.launcher.folder]);
    const shown = folders.reduce((text, folder) => this.inAuthorsTerms(text, folder), output);
    const hints = hintsFor(output, { content, python, sandbox: this.options.sandbox });
    return [withoutEchoes(shown), ...hints].join("\n");
  }

  private inAuthorsTerms(output: string, folder: string): string {
    return output
      .split(`${folder}${sep}`)
      .reduce(
        (text, rest) => text + (/[\w.]$/.test(text) ? folder : this.shownFolder) + sep + rest,
      );
  }
}

function copyFolder(from: string, to: string): void {
  const isCopiable = (path: string): boolean => {
    const kind = lstatSync(path);
    return !kind.isSocket() && !kind.isFIFO();
  };
  cpSync(from, to, {
    recursive: true,
    preserveTimestamps: true,
    verbatimSymlinks: true,
    filter: isCopiable,
  });
}
