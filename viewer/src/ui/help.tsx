import type { VNode } from "preact";
import { Icon } from "./icons.tsx";
import { SHORTCUTS } from "./shortcuts.ts";

export function Help(): VNode {
  return (
    <>
      <button
        class="icon-button"
        popovertarget="help"
        aria-label="Keyboard shortcuts"
        title="Keyboard shortcuts"
      >
        <Icon name="keys" />
      </button>
      <div id="help" popover="auto" role="dialog" aria-label="Keyboard shortcuts">
        <h2>Keyboard shortcuts</h2>
        <dl class="facts">
          {SHORTCUTS.map(({ keys, does }) => (
            <div key={does}>
              <dt>{does}</dt>
              <dd>
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dd>
            </div>
          ))}
        </dl>
        <p class="hint">Drag to pan, scroll or pinch to zoom, and click a body to inspect it.</p>
      </div>
    </>
  );
}
