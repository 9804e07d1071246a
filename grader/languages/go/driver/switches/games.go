package switches

import (
	"reflect"
	"strconv"
	"sync"
)

// game is one of the candidate's, with the number by which the grader knows it.
type game struct {
	number   string
	pointer  any
	rejected error // by the candidate's own Add, where the grader's accepted the cards
}

var (
	games      []*game
	lastNumber int
	finding    sync.Mutex
)

// Factory gives the switch for NewGame. The game is the candidate's own, or else an empty one.
func Factory[F any](own F) F {
	return around(own, func(c call) []reflect.Value {
		results := c.tryOwn()
		if results == nil {
			results = c.zeros()
			if len(results) > 0 && results[0].Kind() == reflect.Pointer {
				results[0] = reflect.New(results[0].Type().Elem())
			}
		}
		if len(results) > 0 && isPointer(results[0].Interface()) {
			gameOf(results[0].Interface())
		}
		return results
	})
}

// Method gives the switch for Add or ShowHand of one game.
func Method[F any](name string, receiver any, own F) F {
	return around(own, func(c call) []reflect.Value {
		fields, ok := fieldsOf(c.arguments)
		if !ok {
			return c.runOwn()
		}
		g := gameOf(receiver)
		reply := ask("Game\t" + g.number + "\t" + name + fields)
		if reply[0] == "invalid" {
			return c.rejecting(g.rejected)
		}
		if name == "add" && reply[0] != "own" { // their helpers may look at the game's cards
			if err := errorIn(c.tryOwn()); err != nil {
				g.rejected = err
			}
		}
		return c.follow(reply)
	})
}

// gameOf finds a game, or tells the grader of a new one. A method that gets a copy of its game
// is taken to mean the latest one with the same content.
func gameOf(receiver any) *game {
	finding.Lock()
	defer finding.Unlock()
	pointer, isCopy := receiver, !isPointer(receiver)
	if isCopy {
		copied := reflect.New(reflect.TypeOf(receiver))
		copied.Elem().Set(reflect.ValueOf(receiver))
		pointer = copied.Interface()
	}
	for at := len(games) - 1; at >= 0; at-- {
		g := games[at]
		if g.pointer == pointer || (isCopy && reflect.DeepEqual(g.pointer, pointer)) {
			games = append(append(games[:at], games[at+1:]...), g)
			return g
		}
	}
	lastNumber++
	g := &game{number: strconv.Itoa(lastNumber), pointer: pointer}
	games = append(games, g)
	ask("Game\t" + g.number + "\tcreate")
	return g
}

func isPointer(value any) bool {
	return reflect.ValueOf(value).Kind() == reflect.Pointer
}
