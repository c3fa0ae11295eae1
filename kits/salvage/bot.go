// A salvage bot. `ergon rules salvage` prints the rules and all the orders.
package main

import (
	"math"
	"math/cmplx"
)

func main() {
	Serve(play)
}

// play gives one turn's orders. What you print goes into the replay, and --logs shows it.
func play(turn *Turn) Orders {
	state, config := turn.State, turn.Config
	claimed := map[int]bool{}
	var orders []ShipOrder
	for _, ship := range state.Ships {
		if ship.Team != turn.Player {
			continue
		}
		// An empty ship goes for the nearest vinyl that no other has claimed. The rest fly home.
		rock, home := nearestVinyl(ship, state, claimed, config), state.Stations[turn.Player]
		if state.Turn == 0 {
			// Only a whole asteroid comes aboard, so shrink the tank until the hold has room for one.
			tank := math.Max(0, config.Ship.TotalCapacity-config.Asteroid.StartMass)
			orders = append(orders, ShipOrder{Id: ship.Id, FuelCapacity: Ptr(tank)})
		} else if ship.Cargo == 0 && rock != nil {
			claimed[rock.Id] = true
			turn.DrawCircle(Point{rock.X, rock.Y}, 20, "orange")
			orders = append(orders, steer(ship, offset(ship, rock.X, rock.Y, config), complex(rock.Vx, rock.Vy), config))
		} else if !ship.Docked {
			// Next, try refuelling from uranium, and raising shields before an impact.
			orders = append(orders, steer(ship, offset(ship, home.X, home.Y, config), 0, config))
		}
	}
	return Orders{Ships: orders}
}

func nearestVinyl(ship Ship, state State, claimed map[int]bool, config Config) (nearest *Asteroid) {
	least := math.Inf(1)
	for i, rock := range state.Asteroids {
		distance := cmplx.Abs(offset(ship, rock.X, rock.Y, config))
		if rock.Material == MaterialVinyl && !claimed[rock.Id] && distance < least {
			nearest, least = &state.Asteroids[i], distance
		}
	}
	return nearest
}

// steer turns or thrusts, since a ship cannot do both. Complex numbers serve as vectors.
func steer(ship Ship, gap, drift complex128, config Config) ShipOrder {
	// Aim at the first place on the target's path that the ship can reach in time.
	turns := 1.0
	for turns < 60 && cmplx.Abs(gap+drift*complex(turns, 0)) > config.World.MaxSpeed*turns {
		turns++
	}
	push, direction := cmplx.Polar(gap/complex(turns, 0) + drift - complex(ship.Vx, ship.Vy))
	angle := math.Remainder(direction-ship.Heading, 2*math.Pi)
	if push*turns < 15 {
		return ShipOrder{Id: ship.Id} // It is on course, and drifting costs nothing.
	}
	if math.Abs(angle) < 0.2 {
		return ShipOrder{Id: ship.Id, Thrust: Ptr(push)}
	}
	return ShipOrder{Id: ship.Id, Turn: Ptr(angle)}
}

// offset is the shortest way to a place, in a world that wraps around.
func offset(ship Ship, x, y float64, config Config) complex128 {
	return complex(math.Remainder(x-ship.X, config.World.Size), math.Remainder(y-ship.Y, config.World.Size))
}
