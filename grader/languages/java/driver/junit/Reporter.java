package handkata;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.junit.platform.commons.JUnitException;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/** Tells the grader when each test begins, and how it ends. */
final class Reporter implements TestExecutionListener {
    private final Map<String, Test> tests = new HashMap<>();

    /** The owner is the outermost class, by which the grader knows the file. */
    private record Test(String owner, String unit, String name) { }

    /** A case is named by its number: its arguments may print differently in each run. */
    @Override
    public void dynamicTestRegistered(TestIdentifier id) {
        Test parent = tests.get(id.getParentId().orElseThrow());
        String number = id.getUniqueIdObject().getLastSegment().getValue().replace("#", "");
        String name = parent.name() + "[" + number + "]";
        tests.put(id.getUniqueId(), new Test(parent.owner(), parent.unit(), name));
    }

    @Override
    public void executionStarted(TestIdentifier id) {
        if (id.getParentId().isPresent()) {
            Test test = tests.computeIfAbsent(id.getUniqueId(), unused -> testOf(id));
            Grader.tell("begin", test.owner(), Wire.escape(test.unit()), Wire.escape(test.name()));
        }
    }

    @Override
    public void executionSkipped(TestIdentifier id, String reason) {
        executionStarted(id);
        end(id, "skipped\t\t");
    }

    @Override
    public void executionFinished(TestIdentifier id, TestExecutionResult result) {
        Throwable error = result.getThrowable().orElse(null);
        if (error == null) {
            end(id, "passed\t\t");
        } else if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
            end(id, describe("skipped", error));
        } else if (error instanceof Driver.SystemExit) {
            Runtime.getRuntime().halt(Integer.parseInt(error.getMessage()));
        } else {
            end(id, describe(isSetUpWrongly(id, error) ? "broken" : "failed", error));
        }
    }

    private void end(TestIdentifier id, String outcome) {
        Test test = tests.get(id.getUniqueId());
        if (test != null) {
            Grader.tell("end", Wire.escape(test.unit()), Wire.escape(test.name()), outcome);
        }
    }

    private Test testOf(TestIdentifier id) {
        TestSource source = id.getSource().orElse(null);
        String type;
        String name = "";
        if (source instanceof MethodSource method) {
            type = method.getClassName();
            name = "." + method.getMethodName() + rowOf(id);
        } else if (source instanceof ClassSource cls) {
            type = cls.getClassName();
        } else { // a row of JUnit 4's Parameterized
            Test parent = tests.get(id.getParentId().orElseThrow());
            return new Test(parent == null ? "" : parent.owner(), id.getUniqueId(), "");
        }
        String owner = type.split("\\$")[0];
        String inner = type.substring(owner.length()).replace('$', '.');
        return new Test(owner, id.getUniqueId(), (inner + name).replaceFirst("^\\.", ""));
    }

    /** JUnit 4 calls a method with parameters "beats[3]". */
    private static String rowOf(TestIdentifier id) {
        String name = id.getDisplayName();
        boolean isJunit4 = id.getUniqueId().startsWith("[engine:junit-vintage]");
        return isJunit4 && name.contains("[") ? name.substring(name.indexOf('[')) : "";
    }

    /** Such as a source of arguments that is missing. That says nothing about a solution. */
    private static boolean isSetUpWrongly(TestIdentifier id, Throwable error) {
        return error instanceof JUnitException || id.getDisplayName().equals("initializationError");
    }

    private static String describe(String outcome, Throwable thrown) {
        boolean isWrapped = thrown instanceof ExceptionInInitializerError;
        Throwable error = isWrapped && thrown.getCause() != null ? thrown.getCause() : thrown;
        error.setStackTrace(Arrays.stream(error.getStackTrace())
                .filter(frame -> Loaders.NAME.equals(frame.getClassLoaderName()))
                .toArray(StackTraceElement[]::new));
        return Replies.describe(outcome, error);
    }
}
