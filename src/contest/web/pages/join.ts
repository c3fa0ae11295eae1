import { html } from "hono/html";
import { MAX_NAME_LENGTH } from "../../limits.ts";
import type { Team } from "../../store/teams.ts";
import { layout, type Visit } from "./layout.ts";
import { OUTCOME, type Html } from "./parts.ts";

export function signupPage(visit: Visit, token: string): Html {
  return layout(
    visit,
    "Join",
    html`<section class="card narrow">
      <h1>Make your team</h1>
      <p>One of you does this, and then gives the others the link from your team's page.</p>
      <form class="row" data-api="POST /api/signup" data-token="${token}" data-next="inviteUrl">
        <label class="grow"
          >Team name<input name="name" maxlength="${MAX_NAME_LENGTH}" required autofocus
        /></label>
        <button class="primary">Join</button>${OUTCOME}
      </form>
    </section>`,
  );
}

/** A link that switched teams unasked would let a rival receive the next upload. */
export function switchPage(visit: Visit, from: Team, to: Team): Html {
  return layout(
    visit,
    "Join",
    html`<section class="card narrow">
      <h1>Change teams?</h1>
      <p>
        You are signed in as <b><bdi>${from.name}</bdi></b
        >, and this link is for <b><bdi>${to.name}</bdi></b
        >. That team can read whatever you upload for it.
      </p>
      <form class="row" method="post">
        <button>Change teams</button><a href="/team">Stay in my team</a>
      </form>
    </section>`,
  );
}
