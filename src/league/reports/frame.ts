// The frame of every report: one file, with no script and nothing to fetch.
import { documentOf, html, raw, type Content, type Markup } from "./markup.ts";
import { STYLE } from "./style.ts";

export interface Frame {
  /** Of the browser's tab. */
  title: string;
  /** The small line above the heading. */
  kicker: string;
  heading: Content;
  lead: Content;
  /** Under the lead. */
  notices?: Content;
  body: Content;
  footer: Content;
  /** More CSS, after that of every report. */
  style?: string;
}

export function frame({
  title,
  kicker,
  heading,
  lead,
  notices = "",
  body,
  footer,
  style = "",
}: Frame): string {
  return documentOf(
    html`<!doctype html>
      <html lang="en">
        <head>
          <meta charset="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <link rel="icon" href="data:," />
          <title>${title} · Ergon</title>
          ${raw(`<style>${STYLE}${style}</style>`)}
        </head>
        <body>
          <header>
            <p class="kicker">Ergon · ${kicker}</p>
            <h1>${heading}</h1>
            <p class="lead">${lead}</p>
            ${notices}
          </header>
          ${body}
          <footer>${footer}</footer>
        </body>
      </html>`,
  );
}

export function section(title: string, note: Content, content: Markup): Markup {
  return html`<section>
    <h2>${title}</h2>
    <p class="quiet">${note}</p>
    ${content}
  </section>`;
}
