/** Text that is safe to put in a page as it stands. */
export class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | number | readonly Content[];

/** Escapes all that goes into the template, unless that is markup itself. */
export function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  const pieces = parts.map((part, i) => part.replace(/\n\s*/g, " ") + textOf(contents[i] ?? ""));
  return new Markup(pieces.join(""));
}

function textOf(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (typeof content === "object") return content.map(textOf).join("");
  return String(content).replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`);
}
