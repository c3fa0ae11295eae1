// A duel bot. `ergon rules duel` prints the rules and all the orders.
package main

import (
	"fmt"
	"math"
)

func main() {
	Serve(play)
}

// play gives one turn's orders. What you print goes into the replay, and --logs shows it.
func play(turn *Turn) Orders {
	me, enemy := turn.State.Ships[turn.Player], turn.State.Ships[1-turn.Player]
	fmt.Printf("range %.0f\n", distance(me, enemy))
	turn.DrawLine(Point{me.X, me.Y}, Point{enemy.X, enemy.Y}, "orange")

	// The focused phaser is narrow, but it reaches further and hits harder.
	weapon := WeaponHold
	if me.Phaser != PhaserFocused {
		weapon = WeaponFocused
	}
	// Try each course against an enemy that stands still. Next, try guessing what it will do.
	var alternatives [][]Orders
	for _, move := range []Move{MoveStop, MoveForward, MoveLeft, MoveRight, MoveBackward} {
		for _, rotate := range []Rotate{RotateNone, RotateSoftLeft, RotateSoftRight, RotateHardLeft, RotateHardRight} {
			both := make([]Orders, 2)
			both[turn.Player] = Orders{Move: move, Rotate: rotate, Weapon: weapon}
			alternatives = append(alternatives, both)
		}
	}
	forecasts, best := turn.Simulate(alternatives), 0
	for i, forecast := range forecasts {
		if worth(forecast.State, turn.Player) > worth(forecasts[best].State, turn.Player) {
			best = i
		}
	}
	return alternatives[best][turn.Player]
}

// The phaser fires by itself at an enemy in its range and arc, so face it, and stay out of its own.
func worth(state State, player int) float64 {
	me, enemy := state.Ships[player], state.Ships[1-player]
	posture := 80*math.Min(bearing(enemy, me), 1.5) - 40*bearing(me, enemy)
	return 5*me.Shields - enemy.Shields + posture - 0.3*math.Abs(distance(me, enemy)-45)
}

func distance(a, b Ship) float64 {
	return math.Hypot(b.X-a.X, b.Y-a.Y)
}

// bearing is how far a ship must turn to face the target, in radians.
func bearing(ship, target Ship) float64 {
	direction := math.Atan2(target.Y-ship.Y, target.X-ship.X)
	return math.Abs(math.Remainder(direction-ship.Heading, 2*math.Pi))
}
