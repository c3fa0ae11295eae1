import { MEGABYTE } from "../options.ts";

const SECRET_NAME = /API_?KEY|(^|_)(KEYS?|TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS?)(_|$)/i;
const URL_WITH_PASSWORD = /:\/\/[^/\s]*:[^/\s]*@/;

/** Python's settings that make a bot behave alike on every machine, in the sandbox and out of it. */
export const PYTHON_SETTINGS = {
  PYTHONHASHSEED: "0",
  PYTHONUTF8: "1",
  PYTHONDONTWRITEBYTECODE: "1",
  PYTHONUNBUFFERED: "",
};

/** What a bot outside the sandbox inherits: everything but what looks like a secret. */
export function trustedEnvironment(inherited = process.env): NodeJS.ProcessEnv {
  const harmless = Object.entries(inherited).filter(
    ([name, value = ""]) => !SECRET_NAME.test(name) && !URL_WITH_PASSWORD.test(value),
  );
  return { ...Object.fromEntries(harmless), ...PYTHON_SETTINGS };
}

/** What a runtime takes besides its heap: a fixed part, and a share for its collector. */
const BESIDE_HEAP = { mb: 48, share: 0.15 };
const ECHO = /^Picked up JAVA_TOOL_OPTIONS: .*\n?/gm;

/**
 * A runtime that collects garbage sizes its heap by the machine, and would pass the limit before it
 * collects. A heap that the bot's own command or the user's environment sets still holds.
 */
export function withMemoryLimit(env: NodeJS.ProcessEnv, memoryMb: number): NodeJS.ProcessEnv {
  const heapMb = Math.ceil(
    Math.max(memoryMb / 2, memoryMb * (1 - BESIDE_HEAP.share) - BESIDE_HEAP.mb),
  );
  const percent = Math.floor((100 * heapMb) / memoryMb);
  const before = (name: string, flags: string): object => ({
    [name]: `${flags} ${env[name] ?? ""}`.trim(),
  });
  return {
    GOMEMLIMIT: `${heapMb}MiB`,
    DOTNET_GCHeapHardLimit: (heapMb * MEGABYTE).toString(16),
    ...env,
    ...before("JAVA_TOOL_OPTIONS", `-XX:MaxRAM=${memoryMb}m -XX:MaxRAMPercentage=${percent}`),
    ...before("NODE_OPTIONS", `--max-old-space-size=${heapMb}`),
  };
}

/** Java repeats the settings above as it starts, which is nothing that the bot said. */
export function withoutEchoes(errorOutput: string): string {
  return errorOutput.replace(ECHO, "");
}
