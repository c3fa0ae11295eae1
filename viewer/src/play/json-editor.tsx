import { rounded } from "../../../src/core/data.ts";
import { messageOf } from "../../../src/core/errors.ts";
import { Folded } from "../ui/parts.tsx";
import type { OrderEditor } from "./order-editor.ts";

/** For a game without controls of its own: the person writes the orders as JSON. */
export const jsonEditor: OrderEditor<unknown, string> = {
  begin: (_state, _player, last) => last ?? "{}",

  orders({ plan }) {
    try {
      return JSON.parse(plan) as unknown;
    } catch (error) {
      throw new Error(`The orders are not valid JSON: ${messageOf(error)}`, { cause: error });
    }
  },

  controls: ({ state, plan }, { setPlan }) => (
    <>
      <label class="field">
        Orders, as JSON
        <textarea
          rows={4}
          spellcheck={false}
          value={plan}
          onInput={({ currentTarget }) => setPlan(currentTarget.value)}
        />
      </label>
      <Folded title="State" text={JSON.stringify(rounded(state), null, 1)} />
    </>
  ),
};
