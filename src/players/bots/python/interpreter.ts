import { InputError } from "../../../core/errors.ts";
import { trustedEnvironment } from "../child/environment.ts";
import { runCommand } from "../child/run-command.ts";
import type { Reaper } from "../child/reaper.ts";
import { knownPythons, type Python } from "./known.ts";

const NAMES = process.platform === "win32" ? ["py", "python", "python3"] : ["python3", "python"];

const DESCRIBE = `import json, os, site, sys
assert sys.version_info[0] == 3
user = {"base": site.getuserbase(), "packages": site.getusersitepackages()}
reads_user = sys.base_prefix in site.PREFIXES and not os.environ.get("PYTHONNOUSERSITE")
print(json.dumps({
    "executable": sys.executable,
    "prefixes": [sys.prefix, sys.base_prefix],
    "user": user if reads_user and os.path.isdir(user["packages"] or "") else None,
}))`;

/** Compiles without running, so that it is safe on a stranger's files. */
export const CHECK_SYNTAX = `import sys
for path in sys.argv[1:]:
    try:
        compile(open(path, "rb").read(), path, "exec")
    except (SyntaxError, ValueError) as error:
        line, cause = getattr(error, "lineno", None) or 1, getattr(error, "msg", error)
        sys.exit("%s:%d: %s: %s" % (path, line, type(error).__name__, cause))`;

const searches = new Map<string, Promise<Python | undefined>>();

export async function findPython(reaper: Reaper): Promise<Python | undefined> {
  const { PATH, HOME, PYTHONUSERBASE } = process.env;
  const key = [PATH, HOME, PYTHONUSERBASE].join("\n");
  if (!knownPythons.has(key) && !searches.has(key)) searches.set(key, askEachName(reaper));
  const python = knownPythons.get(key) ?? (await searches.get(key));
  if (python) knownPythons.set(key, python);
  return python;
}

export async function requirePython(source: string, reaper: Reaper): Promise<Python> {
  const python = await findPython(reaper);
  if (python) return python;
  throw new InputError(
    `${source}: it needs Python 3, but there is no working ${NAMES.join(" or ")} on the PATH. Install Python.`,
  );
}

async function askEachName(reaper: Reaper): Promise<Python | undefined> {
  for (const file of NAMES) {
    const launch = { file, args: ["-I", "-c", DESCRIBE], cwd: ".", env: trustedEnvironment() };
    const { failure, output } = await runCommand(launch, reaper);
    const description = /^\{.*\}$/m.exec(output);
    if (!failure && description) return JSON.parse(description[0]) as Python;
  }
  return undefined;
}
