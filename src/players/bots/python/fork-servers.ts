import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Processes } from "../child/child.ts";
import type { Reaper } from "../child/reaper.ts";
import type { Launch } from "../child/spawned.ts";
import type { BotSettings } from "../options.ts";
import type { Command, Launcher } from "../process/launcher.ts";
import { ForkServer } from "./fork-server.ts";

/** For all of a thread's bots together, so that a large league does not keep a Python for each. */
const MOST_IDLE = 8;
const MODULE_FILE = /^(\w+)\.(?:pyc?|.*so)$/;

interface Idle {
  owner: ForkServers;
  /** The command, folder and environment with which it started. */
  key: string;
  server: ForkServer;
}

/** The one that has rested longest comes first. */
const idle = new Set<Idle>();

/** A Python bot's fork servers: one for each match that it plays at the same time. */
export class ForkServers {
  private readonly all = new Set<ForkServer>();
  /** Elsewhere, the system's own libraries do not survive a fork. */
  private canServe = process.platform === "linux";

  constructor(
    private readonly bot: { folder: string; importsAhead: readonly string[] },
    private readonly options: BotSettings,
    private readonly reaper: Reaper,
  ) {}

  /** Gives nothing where a fork would differ from a new process, or where it is not allowed. */
  async fork(launcher: Launcher, command: Command): Promise<Processes | undefined> {
    if (!this.canServe) return undefined;
    const { memoryMb } = this.options;
    const launch = launcher.launch(command, { memoryMb, importsAhead: this.bot.importsAhead });
    const key = JSON.stringify(launch);
    const server = this.takeIdle(key) ?? (await this.startServer(launch));
    if (!server) return undefined;
    const forked = server.fork();
    return {
      ...forked,
      kill: () => {
        forked.kill();
        this.giveBack({ owner: this, key, server });
      },
    };
  }

  async close(): Promise<void> {
    this.canServe = false;
    for (const entry of idle) if (entry.owner === this) idle.delete(entry);
    await Promise.all([...this.all].map((server) => this.stop(server)));
  }

  private takeIdle(key: string): ForkServer | undefined {
    for (const entry of idle) {
      if (entry.owner !== this || entry.key !== key) continue;
      idle.delete(entry);
      if (entry.server.canFork) return entry.server;
      void this.stop(entry.server);
    }
    return undefined;
  }

  private async startServer(launch: Launch): Promise<ForkServer | undefined> {
    const server = new ForkServer(launch, this.reaper, this.options.sandbox);
    this.all.add(server);
    if ((await server.start()) && !shadowsAny(this.bot.folder, server.imported)) return server;
    this.canServe = false;
    await this.stop(server);
    return undefined;
  }

  private giveBack(entry: Idle): void {
    if (!entry.server.canFork) return void this.stop(entry.server);
    entry.server.rest();
    idle.add(entry);
    if (idle.size <= MOST_IDLE) return;
    const [oldest] = idle;
    idle.delete(oldest);
    void oldest.owner.stop(oldest.server);
  }

  private async stop(server: ForkServer): Promise<void> {
    await server.stop();
    this.all.delete(server);
  }
}

/** A new process would find the bot's own `random.py` first, even where numpy asks for `random`. */
function shadowsAny(folder: string, modules: readonly string[]): boolean {
  return readdirSync(folder).some((name) =>
    modules.includes(name)
      ? existsSync(join(folder, name, "__init__.py"))
      : modules.includes(MODULE_FILE.exec(name)?.[1] ?? ""),
  );
}
