// Ergon's protocol, one JSON object a line. You should not need to change this.

package main

import (
	"encoding/json"
	"errors"
	"io"
	"os"
)

// Start holds what lasts for the whole match.
type Start struct {
	// This bot's seat, from 0.
	Player  int
	Players int
	Config  Config
	BotSeed int64
	Params  map[string]any
}

// Forecast is the world after a turn, and what happened in it.
type Forecast struct {
	State    State
	Events   []map[string]any
	Rejected []map[string]any
}

type Turn struct {
	*Start
	Forecast
	Type     string
	Turn     int
	BankMs   float64
	drawings []object
}

type Point struct{ X, Y float64 }

type object = map[string]any

var input, output = json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)

// Ptr is for a field that may be left out, as in Thrust: Ptr(1.5).
func Ptr[T any](value T) *T { return &value }

// Serve calls play once a turn, until the match ends.
func Serve(play func(*Turn) Orders) {
	var start Start
	receive(&start)
	send(object{"type": "ready"})
	for {
		turn := Turn{Start: &start}
		if receive(&turn); turn.Type != "turn" {
			return
		}
		orders := play(&turn)
		send(object{"turn": turn.Turn, "orders": orders, "draw": turn.drawings})
	}
}

// Simulate plays one turn of the real rules for each alternative, which holds every player's orders.
func (t *Turn) Simulate(alternatives [][]Orders) []Forecast {
	return t.SimulateFrom(nil, alternatives)
}

func (t *Turn) SimulateFrom(state *State, alternatives [][]Orders) []Forecast {
	send(object{"type": "simulate", "id": 0, "state": state, "orders": alternatives})
	var answer struct {
		Results []Forecast
		Error   string
	}
	if receive(&answer); answer.Error != "" {
		panic("simulate: " + answer.Error)
	}
	return answer.Results
}

func (t *Turn) DrawLine(from, to Point, color string) {
	t.draw("line", from, color, object{"x2": to.X, "y2": to.Y})
}

func (t *Turn) DrawCircle(at Point, radius float64, color string) {
	t.draw("circle", at, color, object{"radius": radius})
}

func (t *Turn) DrawText(at Point, text, color string) {
	t.draw("text", at, color, object{"text": text})
}

func (t *Turn) draw(kind string, at Point, color string, shape object) {
	shape["type"], shape["x"], shape["y"], shape["color"] = kind, at.X, at.Y, color
	t.drawings = append(t.drawings, shape)
}

func send(message object) {
	if err := output.Encode(message); err != nil {
		panic(err)
	}
}

// A value of another type than expected is skipped, and its field keeps its zero.
func receive(message any) {
	var mismatch *json.UnmarshalTypeError
	if err := input.Decode(message); err != nil && err != io.EOF && !errors.As(err, &mismatch) {
		panic(err)
	}
}
