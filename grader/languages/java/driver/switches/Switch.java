package handkata;

import java.lang.StackWalker.StackFrame;
import java.lang.reflect.Method;
import java.util.Set;
import java.util.function.Predicate;

/** What each named method calls first. switches.py puts that statement there. */
public final class Switch {
    private static final StackWalker STACK =
            StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    private static final Set<String> MAIN_CLASSES = Set.copyOf(Driver.setting("classes"));

    private static volatile Predicate<String> isForwarded = function -> false;
    private static volatile Games games = new Games();

    private Switch() { }

    /** From now on, these functions of the loader's classes are forwarded. */
    static void turnOn(ClassLoader loader, Predicate<String> functions) {
        Grader.listenTo(loader);
        isForwarded = functions;
        games = new Games();
    }

    /** A table that the code builds while it loads is made by that code, and is no test. */
    public static boolean isOn(String function) {
        return isForwarded.test(function) && !Call.isInsideOwnCode()
                && STACK.walk(frames -> frames.noneMatch(Switch::loadsMainClass));
    }

    /** The step is the name of a class's method, and is empty for a function. */
    @SuppressWarnings("unchecked")
    public static <T> T call(String function, String step, Object self, Object... arguments) {
        StackFrame caller = STACK.walk(frames -> frames.skip(1).findFirst()).orElseThrow();
        try {
            Call call = new Call(function, methodOf(caller), self, arguments);
            if (step.isEmpty()) {
                return (T) call.resultOf(call.ask());
            }
            return (T) games.take(step, call);
        } catch (Throwable error) {
            throw Switch.<RuntimeException>unchecked(error);
        }
    }

    private static boolean loadsMainClass(StackFrame frame) {
        return MAIN_CLASSES.contains(frame.getClassName())
                && frame.getMethodName().equals("<clinit>");
    }

    private static Method methodOf(StackFrame frame) throws NoSuchMethodException {
        Class<?>[] parameters = frame.getMethodType().parameterArray();
        return frame.getDeclaringClass().getDeclaredMethod(frame.getMethodName(), parameters);
    }

    /** Lets a checked exception pass through a method that may not declare it. */
    @SuppressWarnings("unchecked")
    private static <E extends Throwable> E unchecked(Throwable error) throws E {
        throw (E) error;
    }
}
