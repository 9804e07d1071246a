package kata;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Texas Hold'em: categories, games, the best five, and showdowns. */
class HoldemTest {
    private static final String SIX = "4h 7d Kc 2s Ah 8c";
    private static final String SEVEN = SIX + " Tc";

    private static List<String> words(String text) {
        return List.of(text.split(" "));
    }

    private static Card card(String text) {
        Card.Kind kind = Card.Kind.values()["23456789TJQKA".indexOf(text.charAt(0))];
        return new Card(kind, Card.Suit.values()["cdhs".indexOf(text.charAt(1))]);
    }

    private static Game gameOf(String... adds) throws GameException {
        Game game = Game.create();
        for (String text : adds) {
            game.add(words(text).stream().map(HoldemTest::card).toList());
        }
        return game;
    }

    private static List<Integer> winners(String board, String... players) throws GameException {
        return Showdown.winners(words(board), Stream.of(players).map(HoldemTest::words).toList());
    }

    @Nested
    class OneGame {
        @ParameterizedTest
        @CsvSource(textBlock = """
            Tc 4h 7d Kc 2s Ah 8c, HIGHCARD
            # no wrap-around, and four of a suit
            Qc Kc Ac 2c 3d 7d 8h, HIGHCARD
            Tc 4h 7d Kc 2s Ah Ad, PAIR
            Tc Th 7d 7c 2s 2h 8c, TWO_PAIRS
            Tc Th Td Kc 2s Ah 8c, THREE_OF_A_KIND
            Ac 2d 3h 4s 5c 9d Jh, STRAIGHT
            2c 3d 3h 3s 4s 5c 6d, STRAIGHT
            # the straight is other cards
            9c Th Jh Qh Kh 2h 3h, FLUSH
            Ah 2h 3h 4h 7h 5s Kd, FLUSH
            Ac Th Jh Qh Kh 2h 7d, FLUSH
            2c 2d 2h 3c 3d 3h Ks, FULL_HOUSE
            2c 2d 2h 3c 3d Kh Ks, FULL_HOUSE
            2c 2d 2h 2s 3d 3h 3s, FOUR_OF_A_KIND
            Ah 2h 3h 4h 5h 9c Kd, STRAIGHT_FLUSH
            2c 4c 5c 6c 7c 8c Kd, STRAIGHT_FLUSH
            # not the highest straight
            Ac Qs Jc Tc 9c 8c 7c, STRAIGHT_FLUSH
            Ts Js Qs Ks As 4h 8c, ROYAL_FLUSH
            """)
        void theCategories(String cards, Hand hand) throws GameException {
            assertEquals(hand, gameOf(cards).showHand());
        }

        @Test
        void cardsMayComeInSeveralAddsAndBeShownTwice() throws GameException {
            Game game = gameOf("Tc Th", "7d Kc 2s Ah 8c");
            assertEquals(Hand.PAIR, game.showHand());
            assertEquals(Hand.PAIR, game.showHand());
        }

        @Test
        void gamesShareNothing() throws GameException {
            Game first = gameOf(SEVEN);
            Game second = gameOf(SIX, "Ad");
            assertEquals(Hand.HIGHCARD, first.showHand());
            assertEquals(Hand.PAIR, second.showHand());
        }

        @ParameterizedTest
        @ValueSource(strings = {SIX, SIX + " 8c", SEVEN + " 9c", SEVEN + " Tc"})
        void aGameNeedsSevenDifferentCards(String cards) {
            assertThrows(GameException.class, () -> gameOf(cards).showHand());
        }

        @Test
        void anEighthCardIsRejectedAfterAHandWasShown() throws GameException {
            Game game = gameOf(SEVEN);
            game.showHand();
            assertThrows(GameException.class, () -> {
                game.add(List.of(card("9c")));
                game.showHand();
            });
        }
    }

    @Nested
    class SeveralPlayers {
        @ParameterizedTest
        @CsvSource({"2s 3h, 7d 9c Kc Ah 5s", "3d Ah, 4c 5d 6h 7s 8c", "2h Ac, 5h 7h 9h Jh Kh"})
        void theBestFive(String rest, String best) throws GameException {
            List<String> found = Showdown.bestFive(words(rest + " " + best));
            assertEquals(Set.copyOf(words(best)), Set.copyOf(found));
        }

        @ParameterizedTest
        @CsvSource(textBlock = """
            2c 5d 9h Js Kc, 2d 3h, Ad Qh, pair over high card
            2c 5d 9h Js Kc, 2d 5h, Ad Ah, two pairs over pair
            2c 5d 9h Js Kc, 2d 2h, Kd Jh, three over two pairs
            2c 5d 9h Js Kc, Td Qh, Kd Kh, straight over three
            2c 5c 9h Js Kc, 3c 7c, Td Qh, flush over straight
            2c 5c 2h Js Kc, 5d 5h, Ac Qc, full house over flush
            2c 5c 2h Js Kc, 2d 2s, Kd Kh, four over full house
            2c 3c 4c Ks Kh, 5c 6c, Kd Kc, straight flush over four
            Tc Jc Qc Kc 2h, Ac 3d, 9c 4d, royal over straight flush
            2c 3d 4h 5s Kc, 6d 9h, Ad Qh, the ace-low straight is lowest
            3h 4h 5h 6h Kd, 7h 2c, 2h Qh, only the run counts
            Qh Jh 9h 7h 2c, 6h 3d, 5h Ad, the fifth card of a flush
            2c 2d 9h 4s 3c, Kd 7h, Qd Jh, kickers from the top
            5c 5d 5h Ks Kc, Kd Kh, 5s Ad, the four before the kicker
            7c 7d 7h 7s 3c, 6d 3h, 5d 5h, the kicker beside four
            2c 2d 3h 3s 3c, Td Th, 9d 9h, the higher pair in a full house
            Kc 2d 2h 9s 9c, 9d 3h, 2c Kh, the three before the pair
            4c 4d 7h 7s 2c, 8d 8h, Ad Kh, the best two of three pairs
            Kc Kd Qh Qs 3c, Ad 3h, Jd 2h, a kicker above the third pair
            Kc Kd Qh Qs 3c, Jd Jh, Td 2h, a kicker from the third pair
            """)
        void matchups(String board, String winner, String loser, String why) throws GameException {
            assertEquals(List.of(1), winners(board, loser, winner), why);
        }

        @Test
        void cardsOutsideTheBestFiveBreakNoTie() throws GameException {
            assertEquals(List.of(0, 1), winners("Tc Jd Qh Ks Ac", "2d 3h", "As 9h"));
            assertEquals(List.of(0, 1), winners("Ah Kh Jh 9h 7h", "2h 3d", "5h 4d"));
        }

        @Test
        void suitsBreakNoTie() throws GameException {
            assertEquals(List.of(0, 1), winners("2c 5d 9h Js Kc", "Ad 3h", "As 3c"));
        }

        @Test
        void theBestOfThree() throws GameException {
            assertEquals(List.of(1), winners("2c 5d 9h Js 3c", "Qd Qh", "Ad Ah", "Kd Kh"));
        }

        @Test
        void badCardsAreRejected() {
            String board = "2c 5d 9h Js Kc";
            assertThrows(GameException.class, () -> Showdown.bestFive(words(board + " 2c Ad")));
            assertThrows(GameException.class, () -> winners(board));
            assertThrows(GameException.class, () -> winners(board, "Ad 3h", "Ad 4h"));
            assertThrows(GameException.class, () -> winners(board, "Ad Xx"));
            assertThrows(GameException.class, () -> winners(board, "Ad"));
        }
    }
}
