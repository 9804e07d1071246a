package handkata;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** One call of a named method: it asks the grader, and does what the reply says. */
record Call(String function, Method method, Object self, Object[] arguments) {
    private static final ThreadLocal<Boolean> INSIDE = ThreadLocal.withInitial(() -> false);
    private static final String REJECTED = "the input is not valid";

    private interface Code {
        Object run() throws ReflectiveOperationException;
    }

    static boolean isInsideOwnCode() {
        return INSIDE.get();
    }

    /** The given fields stand between the function and its arguments. */
    List<Object> ask(String... before) throws IllegalAccessException {
        List<String> fields = new ArrayList<>(List.of(function));
        fields.addAll(List.of(before));
        for (Object argument : arguments) {
            Arguments.write(argument, fields);
        }
        return Grader.ask(method.getDeclaringClass(), fields);
    }

    Object resultOf(List<Object> reply) throws Throwable {
        return switch ((String) reply.get(0)) {
            case "ok" -> declared(reply.get(1));
            case "same" -> {
                refill(reply.get(1));
                boolean fits = method.getReturnType().isInstance(arguments[0]);
                yield fits ? arguments[0] : declared(reply.get(1));
            }
            case "changed" -> {
                refill(reply.get(1));
                yield declared(reply.get(2));
            }
            case "own" -> own();
            case "invalid" -> throw rejection();
            case "crash" -> throw new IllegalStateException("the solution crashed");
            default -> throw new Grader.Stop();
        };
    }

    /** Runs the candidate's own code. */
    Object own() throws Throwable {
        method.setAccessible(true);
        return unswitched(() -> method.invoke(self, arguments));
    }

    private Object declared(Object value) throws Throwable {
        return unswitched(() -> Values.as(method.getGenericReturnType(), value));
    }

    @SuppressWarnings("unchecked")
    private void refill(Object items) {
        Collection<Object> first = (Collection<Object>) arguments[0];
        first.clear();
        first.addAll((List<?>) items);
    }

    /** What their own code throws, if that is a rejection too. */
    private Throwable rejection() throws ReflectiveOperationException {
        String name = System.getProperty("rejection." + function);
        try {
            own();
        } catch (Throwable error) {
            if (new Calls(List.of(), name).isRejection(error)) {
                return error;
            }
        }
        for (String each : Driver.setting("classes")) {
            if (each.matches("(.*[.$])?" + name)) {
                return exception(method.getDeclaringClass().getClassLoader().loadClass(each));
            }
        }
        return new IllegalArgumentException(REJECTED);
    }

    private static Throwable exception(Class<?> type) throws ReflectiveOperationException {
        return (Throwable) Values.madeBy(Throwable.class.getConstructor(String.class), type)
                .newInstance(REJECTED);
    }

    private static Object unswitched(Code code) throws Throwable {
        INSIDE.set(true);
        try {
            return code.run();
        } catch (InvocationTargetException wrapped) {
            throw wrapped.getCause();
        } finally {
            INSIDE.set(false);
        }
    }
}
