// Sends a form to the route in its `data-api`, such as "PUT /api/team/active".

interface Answer {
  problems?: { message: string }[];
  teams?: Answer[];
  name?: string;
  inviteUrl?: string;
  signupUrl?: string;
  adminUrl?: string;
}

export async function sendForm(form: HTMLFormElement): Promise<void> {
  const { confirm: question, next } = form.dataset;
  if (question !== undefined && !confirm(question)) return;
  const [button, output] = [form.querySelector("button"), form.querySelector("output")];
  output?.replaceChildren();
  button?.toggleAttribute("disabled", true);
  try {
    const answer = await send(form);
    if (form.querySelector("textarea, [type=file]")) form.reset();
    if (next === undefined) showLinks(answer);
    else location.assign(next === "inviteUrl" ? new URL(answer.inviteUrl ?? "").pathname : next);
  } catch (error) {
    output?.replaceChildren((error as Error).message);
  } finally {
    button?.toggleAttribute("disabled", false);
  }
}

async function send(form: HTMLFormElement): Promise<Answer> {
  const { api = "", token } = form.dataset;
  const [method, path] = api.split(" ");
  const file = form.querySelector<HTMLInputElement>("[type=file]")?.files?.[0];
  const response = await fetch(file ? `${path}?file=${encodeURIComponent(file.name)}` : path, {
    method,
    headers: {
      "Content-Type": file ? "application/octet-stream" : "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: file ?? JSON.stringify(valuesOf(form)),
  }).catch(() => {
    throw new Error(
      `This could not be sent. ${file ? "A folder must be zipped first. " : ""}Is the server running?`,
    );
  });
  const answer = (await response.json().catch(() => ({}))) as Answer;
  if (response.ok) return answer;
  throw new Error(
    answer.problems?.map(({ message }) => message).join("\n") ?? `Refused: ${response.status}.`,
  );
}

function valuesOf(form: HTMLFormElement): Record<string, unknown> {
  const fields = [...form.querySelectorAll<HTMLInputElement>("[name]")];
  return Object.fromEntries(fields.map((field) => [field.name, valueOf(field)]));
}

function valueOf({ type, value }: HTMLInputElement): unknown {
  if (type === "textarea") return value.split("\n").filter((line) => line.trim() !== "");
  return type === "datetime-local" ? new Date(value).toISOString() : value;
}

/** A link is given only once, so those that are on the page stay there. */
function showLinks(answer: Answer): void {
  const lines = (answer.teams ?? [answer]).flatMap(
    ({ name = "", inviteUrl, signupUrl, adminUrl }) => [
      ...(inviteUrl ? [`${name}\t${inviteUrl}\n`] : []),
      ...(signupUrl ? [`Sign-up\t${signupUrl}\n`] : []),
      ...(adminUrl ? [`Organiser\t${adminUrl}\n`] : []),
    ],
  );
  const card = document.getElementById("links");
  if (!card || lines.length === 0) return;
  card.querySelector("pre")?.append(...lines);
  card.hidden = false;
  card.scrollIntoView({ block: "nearest" });
}
