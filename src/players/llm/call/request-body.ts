// What a form changes in a request for a chat completion, where the SDKs have no option for it.
import type { RequestForm } from "./request-form.ts";

interface ChatBody extends Record<string, unknown> {
  messages?: { role: string; content: unknown }[];
}

/** `cacheMark` is added to the fixed part of the prompt. */
export function reshapeBody(json: string, form: RequestForm, cacheMark?: object): string {
  const body = JSON.parse(json) as ChatBody;
  const first = body.messages?.[0];
  if (!first) return json;
  if (first.role === "developer" && form.role === "system") first.role = "system";
  if (first.role === "system" && cacheMark)
    first.content = [{ type: "text", text: first.content, ...cacheMark }];
  if (!form.limitKey) return JSON.stringify(body);
  const { max_tokens: limit, max_completion_tokens: newerLimit, ...rest } = body;
  return JSON.stringify({ ...rest, [form.limitKey]: limit ?? newerLimit });
}
