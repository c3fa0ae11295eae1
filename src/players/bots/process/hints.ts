// Advice for a process that has failed. Each piece is given only where its output calls for it.
import type { ProcessContent } from "./content.ts";

const LONE_FILE =
  "A lone .py file plays without its neighbours here. Make a bot of several files a folder with a bot.py.";
const MISSING_MODULE = /^ModuleNotFoundError: No module named '([^'.]+)/m;
const MISSING_FILE = /^FileNotFoundError: .*: '(?:\/bot\/|\.\/)?([^'/]+)/m;
const MISSING_PROGRAM =
  /(?:sh|env)(?:: (?:line )?\d+)?: (?:exec: )?['‘]?([\w.+-]+)['’]?: (?:(?:command )?not found|No such file)/;

const SANDBOX_HINTS: [RegExp, string][] = [
  [
    /Read-only file system|EROFS/i,
    "In the sandbox a bot's own folder is read-only while it plays. Write to /tmp, which is new in each match.",
  ],
  [/No space left on device|ENOSPC/i, "The sandbox's /tmp is small, and is full."],
  [
    /Network is unreachable|name resolution|(Could not|Couldn't) resolve|UnknownHostException|EAI_AGAIN|ENOTFOUND|ENETUNREACH|dial (tcp|udp)|failed to (download|lookup)/i,
    "The sandbox has no network. Put all that the bot needs into its folder.",
  ],
];

export interface Circumstances {
  content: ProcessContent;
  sandbox: boolean;
  /** The interpreter, for a Python bot. */
  python?: string;
}

export function hintsFor(output: string, bot: Circumstances): string[] {
  const program = bot.sandbox ? MISSING_PROGRAM.exec(output)?.[1] : undefined;
  return [
    ...(bot.sandbox ? SANDBOX_HINTS : []).flatMap(([words, hint]) =>
      words.test(output) ? hint : [],
    ),
    ...(program ? [toolchainHint(program)] : []),
    ...pythonHints(output, bot),
  ];
}

export function toolchainHint(program: string): string {
  return (
    `The sandbox shows only the system's own tools. Install ${program} there, ` +
    "or name the folder that it is installed in with --toolchain."
  );
}

function pythonHints(output: string, { content, python }: Circumstances): string[] {
  if (content.form !== "python") return [];
  const module = MISSING_MODULE.exec(output)?.[1];
  const names = module ? [module, `${module}.py`] : [MISSING_FILE.exec(output)?.[1]];
  if (content.leftBehind?.some((name) => names.includes(name))) return [LONE_FILE];
  if (!module || content.files.some(({ path }) => names.includes(path.split("/")[0]))) return [];
  return [`If ${module} is a package, install it for this Python: ${python} -m pip install …`];
}
