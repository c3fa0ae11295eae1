// The tags that models put around their thinking.

const NAMES = "think|thinking|thought|thoughts|reasoning|reflection|scratchpad|analysis";

/** The source of a pattern that finds any of them, whatever the letter case. */
export const THINKING_TAG = [
  String.raw`</?(?:\w{1,12}:)?(?:${NAMES})(?:\s[^<>]{0,100})?>`,
  String.raw`\[/?think\]`,
  String.raw`◁/?think▷`,
  String.raw`<\|(?:begin|end)_of_thought\|>`,
  String.raw`<\|channel\|>(?:analysis|final)`,
].join("|");

export function isClosingTag(tag: string): boolean {
  return /^.\/|^<\|end|>final$/i.test(tag);
}

/** Just after the tag that closes `opening`, or the end of the text if none does. */
export function endOfThinking(text: string, opening: string, from: number): number {
  const kind = kindOf(opening);
  const tags = new RegExp(THINKING_TAG, "gi");
  tags.lastIndex = from;
  for (let tag = tags.exec(text); tag; tag = tags.exec(text)) {
    if (isClosingTag(tag[0]) && kindOf(tag[0]) === kind) return tags.lastIndex;
  }
  return text.length;
}

/** <think> may be closed by </thinking>, but not by a </reflection> inside it. */
function kindOf(tag: string): string | undefined {
  return /think|thought|reasoning|reflection|scratchpad|analysis|channel/.exec(
    tag.toLowerCase(),
  )?.[0];
}
