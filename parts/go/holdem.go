// Texas Hold'em: the judge. The rules are in holdem.md.

package kata

// Game collects cards, and shows the hand that they make.
type Game struct{}

// NewGame returns a new game without cards.
func NewGame() *Game {
	panic("not written yet")
}

// Add appends cards to the game.
func (g *Game) Add(cards []Card) error {
	panic("not written yet")
}

// ShowHand returns the category of the best five of the seven.
func (g *Game) ShowHand() (Hand, error) {
	panic("not written yet")
}
