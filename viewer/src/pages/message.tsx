import type { ComponentChildren, VNode } from "preact";
import { Masthead } from "../ui/masthead.tsx";

interface MessageProps {
  title: string;
  isFault?: boolean;
  children?: ComponentChildren;
}

export function MessagePage({ title, isFault = false, children }: MessageProps): VNode {
  return (
    <>
      <Masthead title="Viewer" />
      <main class="message">
        <h2>{title}</h2>
        <p class={isFault ? "fault" : "hint"} role={isFault ? "alert" : "status"}>
          {children}
        </p>
        {isFault && <p class="hint">You can drop another replay here.</p>}
      </main>
    </>
  );
}
