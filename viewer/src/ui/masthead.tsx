import { createContext, type ComponentChildren, type VNode } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { Icon } from "./icons.tsx";

/** Shows a replay from the person's own disk. */
export const OpenFile = createContext<(file: File) => void>(() => undefined);

interface MastheadProps {
  title: string;
  /** After the title. */
  detail?: string;
  children?: ComponentChildren;
}

export function Masthead({ title, detail, children }: MastheadProps): VNode {
  useEffect(() => void (document.title = `${title} · Ergon`), [title]);
  return (
    <header class="masthead">
      <a class="brand" href={location.pathname} aria-label="Ergon: back to the start">
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M14 2 4 14h6l-1 8 11-13h-7z" />
        </svg>
        <span>Ergon</span>
      </a>
      <h1 title={title}>{title}</h1>
      <p class="hint" title={detail}>
        {detail}
      </p>
      {children}
      <FileChooser />
    </header>
  );
}

function FileChooser(): VNode {
  const open = useContext(OpenFile);
  return (
    <label class="icon-button" title="Open a replay">
      <Icon name="open" />
      <input
        class="unseen"
        type="file"
        aria-label="Open a replay"
        onChange={({ currentTarget: { files } }) => files?.[0] && open(files[0])}
      />
    </label>
  );
}
