package kata;

/** One card of a 52-card deck. */
public record Card(Kind kind, Suit suit) {
    public enum Kind {
        TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT, NINE, TEN, JACK, QUEEN, KING, ACE
    }

    public enum Suit {
        CLUBS, DIAMONDS, HEARTS, SPADES
    }
}
