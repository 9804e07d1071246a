package handkata;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Numbers the games of one run. Each is an object of the candidate's own class. */
final class Games {
    private static final String FACTORY = System.getProperty("factory");

    private final Map<Object, String> numbers = new IdentityHashMap<>();
    private int count;

    synchronized Object take(String step, Call call) throws Throwable {
        if (step.equals(FACTORY)) {
            return create(call);
        }
        if (!numbers.containsKey(call.self())) { // a constructor made it
            String number = String.valueOf(++count);
            Grader.ask(call.self().getClass(), List.of(call.function(), number, FACTORY));
            numbers.put(call.self(), number);
        }
        List<Object> reply = call.ask(numbers.get(call.self()), step);
        if (call.arguments().length == 0 || !reply.get(0).equals("ok")) {
            return call.resultOf(reply);
        }
        // Their own game gets the cards too, for its helpers and for the errors that it throws.
        Class<?> type = call.method().getReturnType();
        return ownOr(type.isInstance(call.self()) ? call.self() : Values.nothing(type), call);
    }

    private Object create(Call call) throws Throwable {
        String number = String.valueOf(++count);
        List<Object> reply = call.ask(number, FACTORY);
        Object game = reply.get(0).equals("ok") ? newGame(call) : call.resultOf(reply);
        numbers.put(game, number);
        return game;
    }

    private Object newGame(Call call) throws ReflectiveOperationException {
        Object game = ownOr(null, call);
        if (game == null) {
            return Values.blank(call.method().getReturnType());
        }
        return numbers.containsKey(game) ? Values.blank(game.getClass()) : game;
    }

    /** Their code may be a skeleton, or wrong. */
    private static Object ownOr(Object otherwise, Call call) {
        try {
            return call.own();
        } catch (Throwable error) {
            return otherwise;
        }
    }
}
