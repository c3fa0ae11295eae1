// A bot for a game of your own. `ergon rules ./the-game.ts` prints the rules and all the orders.
package main

import (
	"encoding/json"
	"fmt"
)

func main() {
	Serve(play)
}

// play gives one turn's orders. What you print goes into the replay, and --logs shows it.
func play(turn *Turn) Orders {
	state, _ := json.Marshal(turn.State)
	fmt.Printf("player %d sees %s\n", turn.Player, state)
	return Orders{}
}
