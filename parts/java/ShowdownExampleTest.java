package kata;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Provided examples. Leave them as they are; your own tests go in a file of your own. */
class ShowdownExampleTest {
    /** Your methods always get lists that can be changed, unlike those of List.of. */
    @SafeVarargs
    private static <T> List<T> list(T... items) {
        return new ArrayList<>(List.of(items));
    }

    @Test
    void theBestFive() throws GameException {
        assertEquals(Set.of("4c", "4h", "9d", "9h", "9s"),
                Set.copyOf(Showdown.bestFive(list("9d", "9s", "4c", "4h", "9h", "Kd", "2s"))));
    }

    @Test
    void theHigherCategoryWins() throws GameException {
        assertEquals(List.of(1),
                Showdown.winners(list("Kd", "9s", "7c", "4h", "2d"),
                        list(list("Ah", "Qc"), list("9c", "3h"))));
    }

    @Test
    void theOtherCardsBreakTies() throws GameException {
        assertEquals(List.of(0),
                Showdown.winners(list("Kd", "9s", "7c", "4h", "2d"),
                        list(list("Kh", "Qc"), list("Ks", "Jh"))));
    }

    @Test
    void theAceLowStraightIsTheLowest() throws GameException {
        assertEquals(List.of(1),
                Showdown.winners(list("3d", "4s", "5c", "Jh", "Qd"),
                        list(list("Ah", "2c"), list("6c", "7h"))));
    }

    @Test
    void equalHandsSplitThePot() throws GameException {
        assertEquals(List.of(0, 2),
                Showdown.winners(list("Kd", "9s", "7c", "4h", "2d"),
                        list(list("Ah", "Qc"), list("Jc", "3h"), list("As", "Qd"))));
    }

    @Test
    void anInvalidDealIsRejected() throws GameException {
        assertThrows(GameException.class,
                () -> Showdown.bestFive(list("9d", "9s", "4c", "4h", "9h", "Kd", "1x")));
        assertThrows(GameException.class,
                () -> Showdown.winners(list("Kd", "9s", "7c", "4h", "2d"), list()));
        assertThrows(GameException.class,
                () -> Showdown.winners(list("Kd", "9s", "7c", "4h", "2d"),
                        list(list("Ah", "Qc"), list("Ah", "3h"))));
    }
}
