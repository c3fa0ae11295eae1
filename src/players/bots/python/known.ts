export interface Python {
  /** The interpreter itself, since a version manager's shim takes longer to start than a match. */
  executable: string;
  /** Where it and its libraries are installed. */
  prefixes: string[];
  /** Where `pip install --user` puts packages, if this Python reads them. */
  user: { base: string; packages: string } | null;
}

/** By the environment that found each. A league hands them to its threads, to save each the search. */
export const knownPythons = new Map<string, Python>();
