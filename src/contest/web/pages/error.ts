import { html } from "hono/html";
import { layout, type Visit } from "./layout.ts";
import type { Html } from "./parts.ts";

export function errorPage(visit: Visit, messages: readonly string[]): Html {
  const paragraphs = messages.map((message) => html`<p>${message}</p>`);
  return layout(
    visit,
    "Sorry",
    html`<section class="card narrow">
      <h1>Sorry</h1>
      ${paragraphs}
      <p><a href="/">Back to the ladder</a></p>
    </section>`,
  );
}
