// The controls from which each game builds its editor.
import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { amount } from "../format.ts";

export interface Option<Value> {
  value: Value;
  /** Read out, and shown unless there is a `face`. */
  label: string;
  face?: ComponentChildren;
}

interface ChoiceProps<Value> {
  label: string;
  options: readonly Option<Value>[];
  value: Value | undefined;
  choose: (value: Value) => void;
}

/** One of a few, all in view. They are radio buttons, so the arrow keys move among them. */
export function Choice<Value>(props: ChoiceProps<Value> & { columns?: number }): VNode {
  const { label, options, value, choose, columns = options.length } = props;
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div style={{ "--columns": columns }}>
        {options.map((option) => (
          <label key={option.label} title={option.label}>
            <input
              type="radio"
              name={name}
              aria-label={option.label}
              checked={option.value === value}
              onChange={() => choose(option.value)}
            />
            <span>{option.face ?? option.label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** One of many. */
export function Menu({ label, options, value, choose }: ChoiceProps<string>): VNode {
  return (
    <label class="field">
      {label}
      <select value={value} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}

interface SliderProps {
  label: string;
  value: number;
  max: number;
  step?: number;
  set: (value: number) => void;
}

export function Slider({ label, value, max, step = 1, set }: SliderProps): VNode {
  return (
    <label class="slider">
      <span>{label}</span>
      <input
        type="range"
        aria-label={label}
        {...{ max, step, value }}
        onInput={({ currentTarget }) => set(currentTarget.valueAsNumber)}
      />
      <output>{amount(value)}</output>
    </label>
  );
}
