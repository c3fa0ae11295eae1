// What is kept in the tab's storage, so that a reload loses nothing.

export interface KeptDraft {
  turn: number;
  plan: unknown;
  commanded?: string;
  needsHandover?: boolean;
}

/** Stands in for the tab's storage where a browser forbids it or finds it full. */
const remembered = new Map<string, KeptDraft>();

export function keep(key: string, kept: KeptDraft): void {
  remembered.set(key, kept);
  try {
    sessionStorage.setItem(key, JSON.stringify(kept));
  } catch {
    // Only a reload will notice.
  }
}

export function recall(key: string): KeptDraft | null {
  try {
    return (
      remembered.get(key) ?? (JSON.parse(sessionStorage.getItem(key) ?? "null") as KeptDraft | null)
    );
  } catch {
    return null;
  }
}
