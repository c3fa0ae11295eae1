// What the champion may do, and what it thinks things are worth. Every worth is in tons of vinyl.
// The numbers were tuned by varying them all at random against bots of several styles.

export const CHAMPION_STYLE = {
  // The mechanics that it uses.
  lasers: true,
  shields: true,
  refuels: true,
  dodges: true,
  holdsCargo: true,
  /** Each ship's tank, in turn. With none, it fits out to suit the config. */
  tanks: [] as readonly number[],

  // Prices.
  /** A ton of fuel, for the beam that it can become. */
  fuelPrice: 1,
  /** Fuel keeps its full price while there is time to cross the world this often. */
  ampleCrossings: 3,
  /** A shield that is in danger now, and one that is put by for later. */
  shieldPrice: 0.6,
  hoardPrice: 0.48,
  /** Shields are put by at the full price up to this many times what a ship starts with. */
  ampleShields: 2,
  /** A ship with nothing aboard and nothing to haul. */
  hullPrice: 12,
  /** The part of a ship's share of the vinyl to come that its team would miss without it. */
  haulShare: 0.4,
  /** The fuel at which a ship is half as useful as it could be: this much, and more for each trip ahead. */
  strandingFuel: 0.7,
  fuelPerTrip: 0.3,
  /** It keeps this many times that fuel back from its beams, unless they pay for the risk. */
  reserveShare: 3,
  /** What a turn is worth to a ship that has nothing to fetch. */
  idleHurry: 0.4,

  // Hauling.
  /** Added to every trip, so that a crumb nearby does not outbid a full load. */
  overheadTurns: 2.5,
  /** How a turn on the way home counts against a turn on the way out. */
  homewardWeight: 0.45,
  /** The thrust that a trip takes after its first, in top speeds. */
  returnPush: 1.8,
  /** Tons a turn for which a ship with a full hold would put off going home. */
  leastDetourRate: 2,
  /** The shares of an asteroid that it expects if that is second on a trip, must be broken, or has an enemy nearer. */
  secondShare: 0.85,
  fragmentShare: 0.25,
  lostRaceShare: 0.3,

  // Attack.
  /** What it makes of a ship that it may destroy with this volley, or only with several. */
  killShare: 0.85,
  slowKillShare: 0.7,
  /** The share of its fuel that a ship under fire will turn into shields. */
  rechargeShare: 0.45,
  /** The share of chases that end in a kill. */
  huntOdds: 0.15,
  /** The share of an asteroid that an enemy loses when it is scattered. */
  spoilShare: 0.45,
  /** What a raider makes of a ton that it burns. */
  raidBurn: 1.2,
  /** The lead for which it raids. Beyond that it would rather guard. */
  safeLead: 30,

  // Defence.
  /** The shares of the enemy's firepower that it expects to reach its station, unguarded and guarded. */
  threatShare: 0.9,
  leak: 0.6,
  /** A hold is emptied for more only if the vinyl adrift is this many times its cargo. */
  emptyingShare: 0.8,
  /** The least odds that it allows for a shot from close by, once the enemy has fired at all. */
  wariness: 0.1,
  /** How much likelier an enemy is to fire when that would kill. */
  killEagerness: 2,
  /** What a wound costs, against the same share of the whole ship. */
  woundShare: 0.6,
  /** What is left of the danger from a beam that the ship steps out of. */
  dodgedRisk: 0.25,
  /** How the next turn's danger counts against this one's. */
  nextTurnWeight: 0.4,
};

export type Style = typeof CHAMPION_STYLE;
