const IMPORT = /^[ \t]*(?:from[ \t]+(\w+)[\w.]*[ \t]+import\b|import[ \t]+([\w., \t]+))/gm;

/** The top-level names that a Python file imports, as far as its text shows. */
export function importedNames(source: string): string[] {
  return [...source.matchAll(IMPORT)].flatMap(([, from, list]) =>
    from ? [from] : list.split(",").flatMap((item) => /\w+/.exec(item) ?? []),
  );
}
