export const NEEDS_A_HOST =
  "A page that is opened from disk cannot read other files. Put this folder on a web host, or run ergon view with its path.";

/** Asks the page's own server. A refusal is thrown, in the server's words. */
export async function fetchFromErgon(address: string, request?: RequestInit): Promise<Response> {
  const response = await fetch(address, request).catch(() => undefined);
  if (!response?.ok) throw new Error((await response?.text()) ?? "Ergon is no longer running.");
  return response;
}
