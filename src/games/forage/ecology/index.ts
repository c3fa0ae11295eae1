import { ADDED_SETTINGS } from "../components/ecology/added-settings.ts";
import { ECOLOGY_COMPONENTS } from "../components/index.ts";
import { checkPeriods, checkWeather, resolveChanges } from "../config/ecology/change-checks.ts";
import { resolveDiets } from "../config/ecology/diets.ts";
import { ADDED_KEYS, ADDED_POPULATION_KEYS, ADDED_WORLD_KEYS } from "../config/ecology/keys.ts";
import { resolveTraits } from "../config/ecology/traits.ts";
import { ecologyWarnings } from "../config/ecology/warnings.ts";
import type { Part } from "../engine/part.ts";
import { cold } from "./body/cold.ts";
import { digestion } from "./body/digestion.ts";
import { fattening } from "./body/fattening.ts";
import { upkeep } from "./body/upkeep.ts";
import { changes } from "./climate/changes.ts";
import { cover } from "./climate/cover.ts";
import { seasons } from "./climate/seasons.ts";
import { weather } from "./climate/weather.ts";
import { flight } from "./decisions/flight.ts";
import { foresight } from "./decisions/foresight.ts";
import { hoarding } from "./decisions/hoarding.ts";
import { pursuit } from "./decisions/pursuit.ts";
import { roaming } from "./decisions/roaming.ts";
import { satiety } from "./decisions/satiety.ts";
import { sheltering } from "./decisions/sheltering.ts";
import { stalking } from "./decisions/stalking.ts";
import { cooking } from "./food/cooking.ts";
import { hunting } from "./food/hunting.ts";
import { sharing } from "./food/sharing.ts";
import { snacking } from "./food/snacking.ts";
import { spoilage } from "./food/spoilage.ts";
import { ageing } from "./life/ageing.ts";
import { breeding } from "./life/breeding.ts";
import { decay } from "./life/decay.ts";
import { growth } from "./life/growth.ts";
import { inheritance } from "./life/inheritance.ts";
import { describeScenario } from "./briefing.ts";

/** Digestion, stores, climate, hunting, births and evolution. A scenario opts into each of them. */
export const ecology: Part = {
  name: "ecology",
  components: ECOLOGY_COMPONENTS,
  processors: [
    changes,
    seasons,
    weather,
    cover,
    upkeep,
    cold,
    growth,
    ageing,
    digestion,
    fattening,
    hunting,
    snacking,
    spoilage,
    cooking,
    sharing,
    breeding,
    inheritance,
    foresight,
    satiety,
    hoarding,
    stalking,
    sheltering,
    roaming,
    flight,
    pursuit,
    decay,
  ],
  addedSettings: ADDED_SETTINGS,
  scenario: {
    keys: ADDED_KEYS,
    worldKeys: ADDED_WORLD_KEYS,
    populationKeys: ADDED_POPULATION_KEYS,
    resolvers: [resolveDiets, resolveTraits, checkWeather, resolveChanges, checkPeriods],
    warnings: ecologyWarnings,
  },
  tallies: ["births", "deaths.starved", "deaths.eaten", "deaths.aged"],
  briefing: describeScenario,
};
