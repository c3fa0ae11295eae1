// Names that a compiler takes, from keys that may be any text.

function wordsOf(text: string): string[] {
  const words =
    text
      .replace(/([a-z\d])([A-Z])/g, "$1 $2")
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  return /^[a-z]/.test(words[0] ?? "") ? words : ["n", ...words];
}

export function pascalCase(text: string): string {
  return wordsOf(text).reduce((name, word) => name + word[0].toUpperCase() + word.slice(1), "");
}

export function camelCase(text: string): string {
  return pascalCase(text).replace(/^./, (first) => first.toLowerCase());
}

export function snakeCase(text: string): string {
  return wordsOf(text).join("_");
}

/** The name, with as many underscores after it as make it new. It is then taken too. */
export function uniquely(name: string, taken: Set<string>): string {
  if (taken.has(name)) return uniquely(`${name}_`, taken);
  taken.add(name);
  return name;
}

/** A name for each text, in one style, with none of the keywords among them. */
export function identifiers(
  texts: readonly string[],
  style: (text: string) => string,
  keywords = "",
): string[] {
  const taken = new Set(keywords.split(/\s+/));
  return texts.map((text) => uniquely(style(text), taken));
}
