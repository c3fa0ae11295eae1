// The folder hook/ holds the Python that turns a bot's own command into a fork server.
import { installedPath } from "../../../files/install.ts";

export function hookFolder(): string {
  return installedPath("dist", "hook");
}

/** The hook takes all of this out again, before the bot can see it. */
export function withHook(
  env: NodeJS.ProcessEnv,
  folder: string,
  importsAhead: readonly string[],
): NodeJS.ProcessEnv {
  return {
    ...env,
    PYTHONPATH: env.PYTHONPATH ? `${folder}:${env.PYTHONPATH}` : folder,
    ERGON_IMPORT_AHEAD: importsAhead.join(" "),
  };
}
