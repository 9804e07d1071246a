package kata;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Provided examples. Leave them as they are; your own tests go in a file of your own. */
class GameExampleTest {
    private static Hand hand(String text) throws GameException {
        List<Card> cards = new ArrayList<>();
        for (String card : text.split(" ")) {
            Card.Kind kind = Card.Kind.values()["23456789TJQKA".indexOf(card.charAt(0))];
            Card.Suit suit = Card.Suit.values()["cdhs".indexOf(card.charAt(1))];
            cards.add(new Card(kind, suit));
        }
        Game game = Game.create();
        game.add(cards);
        return game.showHand();
    }

    @Test
    void theTenCategories() throws GameException {
        assertEquals(Hand.HIGHCARD, hand("Tc 4h 7d Kc 2s Ah 8c"));
        assertEquals(Hand.PAIR, hand("Tc Th 7d Kc 2s Ah 8c"));
        assertEquals(Hand.TWO_PAIRS, hand("Tc Th 7d 7c 2s Ah 8c"));
        assertEquals(Hand.THREE_OF_A_KIND, hand("Tc Th Td Kc 2s Ah 8c"));
        assertEquals(Hand.STRAIGHT, hand("Tc 9h 7d 6c 2s Ah 8c"));
        assertEquals(Hand.FLUSH, hand("Tc 4c 7d Kc 2c Ah 8c"));
        assertEquals(Hand.FULL_HOUSE, hand("9d 9s 4c 4h 9h Kd 2s"));
        assertEquals(Hand.FOUR_OF_A_KIND, hand("9d 9s 9c 4h 9h Kd 2s"));
        assertEquals(Hand.STRAIGHT_FLUSH, hand("Tc 9c 7c 6c 2s Ah 8c"));
        assertEquals(Hand.ROYAL_FLUSH, hand("Ts Js Qs Ks As 4h 8c"));
    }

    @Test
    void anAceCanBeLowButDoesNotWrapAround() throws GameException {
        assertEquals(Hand.STRAIGHT, hand("As 2d 3c 4h 5s 9d Jc"));
        assertEquals(Hand.HIGHCARD, hand("Ks Ad 2c 3h 4s 9d 7c"));
    }

    @Test
    void aGameNeedsSevenDifferentCards() throws GameException {
        assertThrows(GameException.class, () -> hand("Tc 4h 7d Kc 2s Ah"));
        assertThrows(GameException.class, () -> hand("Tc 4h 7d Kc 2s Ah 8c 9c"));
        assertThrows(GameException.class, () -> hand("Tc Tc 7d Kc 2s Ah 8c"));
    }
}
