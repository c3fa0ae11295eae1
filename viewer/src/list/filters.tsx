import type { VNode } from "preact";
import { printableLine } from "../../../src/core/wording.ts";
import { OUTCOMES, type Outcome } from "../../../src/replay/addresses.ts";
import { compare } from "./listings.ts";
import type { Search } from "./search.ts";

const RESULTS: Record<Outcome, string> = {
  win: "wins",
  loss: "losses",
  draw: "draws",
  forfeit: "forfeits",
};

interface FiltersProps {
  search: Search;
  players: readonly string[];
  change: (change: Search) => void;
}

export function Filters({ search, players, change }: FiltersProps): VNode {
  // An address may name somebody who is not in the folder, and the menu must not then say "anybody".
  const names = (chosen: string | undefined): [string, string][] =>
    [...new Set([...players, ...(chosen ? [chosen] : [])])]
      .sort(compare)
      .map((name) => [name, printableLine(name)]);
  return (
    <>
      <input
        type="search"
        aria-label="Filter"
        placeholder="Search, as in: bomber loses"
        value={search.text ?? ""}
        onInput={({ currentTarget }) => change({ text: currentTarget.value })}
      />
      <Picker
        label="Player"
        none="any player"
        options={names(search.player)}
        value={search.player}
        pick={(player) => change({ player })}
      />
      <Picker
        label="Result"
        none="any result"
        options={OUTCOMES.map((outcome) => [outcome, RESULTS[outcome]])}
        value={search.result}
        pick={(result) => change({ result })}
      />
      <Picker
        label="Against"
        none="against anybody"
        options={names(search.against)}
        value={search.against}
        pick={(against) => change({ against })}
      />
    </>
  );
}

interface PickerProps<Value> {
  label: string;
  none: string;
  options: readonly (readonly [Value, string])[];
  value: Value | undefined;
  pick: (value: Value | undefined) => void;
}

function Picker<Value extends string>({
  label,
  none,
  options,
  value,
  pick,
}: PickerProps<Value>): VNode {
  return (
    <select
      aria-label={label}
      value={value ?? ""}
      onChange={({ currentTarget }) => pick(options[currentTarget.selectedIndex - 1]?.[0])}
    >
      <option value="">{none}</option>
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}
