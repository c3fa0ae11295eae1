import { staysBehind } from "../process/files.ts";

const LEFT_BY_TOOLS = /^(__MACOSX|Thumbs\.db|desktop\.ini|venv|~\$.*)$/i;

/** Whether a file or folder of this name was put there by a tool, and is no part of anyone's bot. */
export function isClutter(name: string): boolean {
  return staysBehind(name) || LEFT_BY_TOOLS.test(name);
}
