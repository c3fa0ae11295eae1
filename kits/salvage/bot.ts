// A salvage bot. `ergon rules salvage` prints the rules and all the orders.
import { distanceBetween, fits, interceptCourse, type SalvageBot } from "ergon-arena/salvage";

// Ergon calls this once a turn. Variables outside it last until the match ends.
const bot: SalvageBot = ({ state, player, config, draw }) => {
  const home = state.stations[player];
  const unclaimed = new Set(state.asteroids.filter(({ material }) => material === "vinyl"));
  const fleet = state.ships.filter(({ team }) => team === player);

  const ships = fleet.map((ship) => {
    // Only a whole asteroid comes aboard, so shrink the tank until the hold has room for one.
    if (state.turn === 0) {
      const fuelCapacity = Math.max(0, config.ship.totalCapacity - config.asteroid.startMass);
      return { id: ship.id, fuelCapacity };
    }

    // An empty ship goes for the nearest vinyl that no other has claimed. The rest fly home.
    const vinyl = [...unclaimed]
      .filter((asteroid) => ship.cargo === 0 && fits(ship, asteroid))
      .sort((a, b) => distanceBetween(ship, a, config) - distanceBetween(ship, b, config))
      .at(0);
    if (vinyl) unclaimed.delete(vinyl);
    const target = vinyl ?? home;

    // This goes into the replay, and so does log(…), which `ergon run --logs` prints.
    draw.circle(target, 20, "orange");
    // Next, try refuelling from uranium, and raising shields before an impact.
    return { id: ship.id, ...interceptCourse(ship, target, config).order };
  });

  return { ships };
};

export default bot;
