import { html as escaping, raw } from "hono/html";
import { oncePer } from "../../core/data.ts";
import { printable } from "../../core/wording.ts";

/** Text that is safe to put in a page as it stands. */
export type Markup = ReturnType<typeof raw>;
export type Content = Markup | string | number | readonly Content[];

export { raw };

/** The source's indentation would be half of a large report. */
const unindented = oncePer((parts: TemplateStringsArray) =>
  Object.assign(
    parts.map((part) => part.replace(/\n\s*/g, " ")),
    { raw: parts.raw },
  ),
);

/** Escapes all that goes into the template, unless that is markup itself. */
export function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  // It gives a promise only when it is handed one.
  return escaping(unindented(parts), ...contents) as Markup;
}

/** A whole page, without the characters in a stranger's text that would turn the rest around. */
export function documentOf(page: Markup): string {
  return `${printable(page.toString())}\n`;
}
