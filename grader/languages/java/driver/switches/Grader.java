package handkata;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;

/** The line to the grader, for any thread. suites/DRIVERS.md describes what is said on it. */
final class Grader {
    private static final Replies REPLIES = new Replies();
    private static final BufferedReader LINES = new BufferedReader(
            new InputStreamReader(new FileInputStream(FileDescriptor.in), StandardCharsets.UTF_8));

    private static ClassLoader mayAsk;

    private Grader() { }

    /** Ends a test. It is an Error, so that few tests catch it. */
    static final class Stop extends Error {
        Stop() {
            super("the grader stopped this test");
        }
    }

    /** Answers each request with a last line, and then ends the JVM with all its threads. */
    static void serve(Function<List<Object>, String> answer) {
        try {
            tell("started");
            tell("ready");
            for (String request = read(); request != null; request = read()) {
                System.setIn(InputStream.nullInputStream());
                System.setOut(new PrintStream(OutputStream.nullOutputStream()));
                System.setErr(System.out);
                String last = answer.apply(Wire.read(request));
                listenTo(null);
                tell(last);
            }
        } catch (Throwable error) {
            tell(Replies.describe("fatal", error));
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    /** Only this loader's classes may ask. A thread of an earlier run may still be alive. */
    static synchronized void listenTo(ClassLoader loader) {
        mayAsk = loader;
    }

    static synchronized void tell(String... fields) {
        REPLIES.reply(String.join("\t", fields));
    }

    static synchronized List<Object> ask(Class<?> asker, List<String> call) {
        if (asker.getClassLoader() != mayAsk) {
            throw new Stop();
        }
        tell("call", String.join("\t", call));
        return Wire.read(read());
    }

    private static String read() {
        try {
            return LINES.readLine();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
