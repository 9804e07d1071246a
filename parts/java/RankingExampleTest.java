package kata;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Provided examples. Leave them as they are; your own tests go in a file of your own. */
class RankingExampleTest {
    /** Your methods always get lists that can be changed, unlike those of List.of. */
    @SafeVarargs
    private static <T> List<T> list(T... items) {
        return new ArrayList<>(List.of(items));
    }

    @Test
    void weakestFirst() {
        assertEquals(List.of("K4T82", "J4J74", "66666"),
                Ranking.rankHands(list("66666", "K4T82", "J4J74")));
    }

    @Test
    void duplicatesStay() {
        assertEquals(List.of("K4T82", "9Q395", "9Q395"),
                Ranking.rankHands(list("9Q395", "K4T82", "9Q395")));
    }

    @Test
    void noHands() {
        assertEquals(List.of(), Ranking.rankHands(list()));
    }

    @Test
    void aSingleInvalidHandIsRejected() {
        assertThrows(IllegalArgumentException.class, () -> Ranking.rankHands(list("2345")));
    }
}
