import type { VNode } from "preact";
import { printableLine } from "../../../src/core/wording.ts";
import { useViewing } from "../ui/context.ts";
import { Panel } from "../ui/parts.tsx";

/** The preset and the changed settings. A match on the defaults has no such panel. */
export function Settings(): VNode | null {
  const { settings } = useViewing().recording;
  if (settings.length === 0) return null;
  return (
    <Panel
      title="Settings"
      name="settings"
      aside={<span class="hint">apart from the defaults</span>}
    >
      <ul>
        {settings.map((setting) => (
          <li key={setting}>
            <code>{printableLine(setting)}</code>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
