import type { Command } from "commander";
import { InputError } from "../core/errors.ts";
import type { SimulationControl } from "../match/control.ts";
import type { Player } from "../match/player.ts";
import type { Entrant } from "../players/entrant.ts";
import { isPerson } from "../players/kinds.ts";
import type { ReplaySink } from "../replay/recorder.ts";
import { isOnTerminal, showPage, withPageFlags, type PageFlags } from "./browser.ts";
import { decimal } from "./options.ts";
import { warn } from "./print.ts";

const SCRIPT_LINGER_SECONDS = 30;
const LONGEST_LINGER_SECONDS = 86_400;

export interface WatchFlags extends PageFlags {
  watch?: boolean;
  linger?: number;
}

/** The pages that follow one match or simulation. */
export interface LiveView {
  record: ReplaySink;
  human: (entrant: Entrant) => Player;
  /** Called once the result has been printed. */
  finish(): Promise<void>;
  /** Always called last, also after an error. */
  close(): Promise<void>;
}

export function withWatchFlags(command: Command): Command {
  return withPageFlags(command.option("--watch", "follow it live in the browser")).option(
    "--linger <seconds>",
    "serve the page for this long after the result or the last visit " +
      `(default: until Ctrl-C on a terminal, else ${SCRIPT_LINGER_SECONDS})`,
    decimal(0, LONGEST_LINGER_SECONDS),
  );
}

/** Gives nothing when nobody watches or plays. */
export async function openLiveView(
  flags: WatchFlags,
  entrants: readonly Entrant[],
  signal: AbortSignal,
  control?: SimulationControl,
): Promise<LiveView | undefined> {
  const someonePlays = entrants.some(isPerson);
  if (!flags.watch && !someonePlays) {
    if (flags.port === undefined && flags.linger === undefined) return undefined;
    throw new InputError("--port and --linger are for the live page. Add --watch.");
  }
  const { openMatchSite } = await import("../server/match-site.ts");
  let countdown: NodeJS.Timeout | undefined;
  const site = await openMatchSite({
    port: flags.port,
    control,
    onCutShort: (reason) => warn(`${reason} The run goes on.`),
    onOwnPage: (name, url) => warn(`Only ${name} is to open ${url}`),
    onVisit: () => countdown?.refresh(),
  });
  showPage(someonePlays ? "Play at" : "Watch at", site.url, flags);

  async function finish(): Promise<void> {
    if (signal.aborted) return;
    const seconds = flags.linger ?? (isOnTerminal() ? undefined : SCRIPT_LINGER_SECONDS);
    const until = seconds === undefined ? "Ctrl-C" : `nobody has opened it for ${seconds} s`;
    if (seconds !== 0) warn(`\nThe page stays at ${site.url} until ${until}.`);
    await new Promise((done) => {
      signal.addEventListener("abort", done);
      if (seconds !== undefined) countdown = setTimeout(done, seconds * 1000);
    });
    clearTimeout(countdown);
    countdown = undefined;
  }
  return { ...site, finish };
}
