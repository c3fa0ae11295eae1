// A forage bot. `ergon rules forage` prints the rules and all the orders.
package main

import "math"

const (
	wellFed = 60 // An agent with more energy than this can afford a walk.
	stride  = 20 // About how far an agent walks in a turn.
)

func main() {
	Serve(play)
}

// play gives one turn's orders. What you print goes into the replay, and --logs shows it.
func play(turn *Turn) Orders {
	var wanted []Point
	for cell, owner := range turn.State.Cells {
		if owner != turn.Player {
			wanted = append(wanted, centre(cell, turn.Config))
		}
	}

	// An agent takes each cell that it walks through, so send each to its own, a stride away.
	var orders []AgentOrder
	for _, agent := range turn.State.Agents {
		isMine := agent.Tribe != nil && *agent.Tribe == turn.Player
		if len(wanted) == 0 || !isMine || !agent.Alive || agent.Energy <= wellFed {
			continue
		}
		misfit := func(at Point) float64 { return math.Abs(math.Hypot(at.X-agent.X, at.Y-agent.Y) - stride) }
		best := 0
		for i, at := range wanted {
			if misfit(at) < misfit(wanted[best]) {
				best = i
			}
		}
		// Next, try choosing walks that end near food.
		goal := wanted[best]
		wanted = append(wanted[:best], wanted[best+1:]...)
		orders = append(orders, AgentOrder{Id: agent.Id, Do: DoWalk, X: Ptr(goal.X), Y: Ptr(goal.Y)})
		turn.DrawLine(Point{agent.X, agent.Y}, goal, "orange")
	}

	// The others are on autopilot. Thresholds this high keep them eating and resting, not wandering.
	return Orders{Agents: orders, Policy: &PolicyOrder{LowEnergy: Ptr(90.0), SafeEnergy: Ptr(99.0)}}
}

func centre(cell int, config Config) Point {
	side, world := config.Match.CellSize, config.World
	columns := int(math.Ceil(world.Width / side))
	middle := func(index int, wall float64) float64 { return math.Min((float64(index)+0.5)*side, wall) }
	return Point{middle(cell%columns, world.Width), middle(cell/columns, world.Height)}
}
