package handkata;

import java.util.Comparator;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;

/** Counts what the candidate's code runs. counters.py puts the calls there. */
public final class Steps {
    static final LongAdder COUNT = new LongAdder();
    static final Set<String> RAN = ConcurrentHashMap.newKeySet();

    private Steps() { }

    /** The place is a file and the name of a method, with a tab between them. */
    public static void enter(String place) {
        COUNT.increment();
        RAN.add(place);
    }

    /** Always false, so that it can stand in an `if` before a loop's body. */
    public static boolean loop(String place) {
        enter(place);
        return false;
    }

    /** An order that is kept in a constant counts as a method of that name. */
    public static <T> Comparator<T> counted(String place, Comparator<T> order) {
        if (order == null) {
            return null;
        }
        return (first, second) -> {
            enter(place);
            return order.compare(first, second);
        };
    }
}
