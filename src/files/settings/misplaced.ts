// A key that is spelt right and stands in the wrong section, as a slip of indentation leaves it.
import { pathText, UNKNOWN_KEY, type Problem } from "../../core/schema/problems.ts";
import { respell } from "../../core/wording.ts";
import { keyOf, type Forms } from "./spelling.ts";

const MOST_PLACES = 3;

export function withItsPlace(problem: Problem, root: Forms): Problem {
  if (!problem.reason.startsWith(UNKNOWN_KEY)) return problem;
  const written = String(problem.path.at(-1));
  const depth = written.split(".").length;
  const places = pathsIn(root, []).filter((path) =>
    respell(written, [pathText(path.slice(-depth))]),
  );
  if (places.length === 0 || places.length > MOST_PLACES) return problem;
  const reason =
    `is not a known key here. Did you mean ${places.map(pathText).join(" or ")}? ` +
    "Indent each key under its section.";
  return { ...problem, reason };
}

function pathsIn(forms: Forms, above: string[]): string[][] {
  const keys = new Set(forms.flatMap((form) => Object.keys(form.properties ?? {})));
  return [...keys].flatMap((key) => {
    const path = [...above, key];
    return [path, ...pathsIn(keyOf(forms, key).forms, path)];
  });
}
