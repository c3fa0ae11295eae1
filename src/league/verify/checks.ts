// What a thread of `verify` can be asked to do.
import type { Game } from "../../core/game.ts";
import { faultOfClaim, type Claim } from "./claim.ts";
import { verifyFile, type FileVerdict } from "./file.ts";

/** For each check: what it takes, and what it finds. */
interface Kinds {
  claim: { item: Claim; game: Game; finding: string | undefined };
  file: { item: { file: string }; game: Game | undefined; finding: FileVerdict };
}

export type CheckName = keyof Kinds;
export type Item<Name extends CheckName> = Kinds[Name]["item"];
export type GameFor<Name extends CheckName> = Kinds[Name]["game"];
export type Finding<Name extends CheckName> = Kinds[Name]["finding"];

export const CHECKS: {
  [Name in CheckName]: (item: Item<Name>, game: GameFor<Name>) => Promise<Finding<Name>>;
} = { claim: faultOfClaim, file: verifyFile };
