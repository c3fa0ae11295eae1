import { ContestStore, noContestIn } from "./store/store.ts";

export interface Invitation {
  name: string;
  token: string;
  /** It holds the token, and signs a browser in. */
  inviteUrl: string;
}

export function linkFor(url: string, token: string): string {
  return new URL(`join/${token}`, url).href;
}

export function invitation(url: string, team: { name: string; token: string }): Invitation {
  return { ...team, inviteUrl: linkFor(url, team.token) };
}

export function addTeam(folder: string, name: string): Invitation {
  const store = ContestStore.existing(folder);
  try {
    const address = store.notes.get("address");
    if (!address) throw noContestIn(folder);
    return invitation(address.url, store.teams.invite([name])[0]);
  } finally {
    store.close();
  }
}
