package handkata;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Answers the grader's requests with the candidate's classes. It knows no rule of the kata. */
public final class Driver {
    private static final int FIRST_PAUSE_MILLISECONDS = 100;
    private static final int LONGEST_PAUSE_MILLISECONDS = 1000;
    private static final Replies REPLIES = new Replies();
    private static final Map<Integer, List<Object>> LISTS = new HashMap<>();
    private static List<?> emptied = List.of(); // the last result
    private static final Map<String, List<String>> SETTINGS = new HashMap<>();

    private static volatile boolean busy = true;
    private static byte[] reserve = new byte[1 << 20]; // room to report that memory ran out
    private static Throwable failedToLoad;

    private Driver() { }

    /** Thrown in place of ending the JVM, so that the other calls still get their answers. */
    public static final class SystemExit extends Error {
        SystemExit(int status) {
            super(String.valueOf(status));
        }
    }

    /** The build puts this in the place of each call to System.exit. */
    public static void exit(int status) {
        throw new SystemExit(status);
    }

    /** The settings are system properties; program.py sets them. */
    public static void main(String[] unused) throws IOException {
        InputStream input = new FileInputStream(FileDescriptor.in);
        var requests = new BufferedReader(new InputStreamReader(input, StandardCharsets.UTF_8));
        PrintStream captured = new PrintStream(REPLIES, true, StandardCharsets.UTF_8);
        System.setIn(InputStream.nullInputStream());
        System.setOut(captured);
        System.setErr(captured);
        REPLIES.reply("started");
        watch(Thread.currentThread());
        try {
            load();
            List<String> classes = new ArrayList<>(setting("classes"));
            classes.addAll(setting("others"));
            Calls calls = new Calls(classes, System.getProperty("rejection"));
            String reply = "ready";
            while (true) {
                busy = false;
                REPLIES.reply(reply);
                String request = requests.readLine();
                if (request == null) {
                    break;
                }
                busy = true;
                reply = answer(calls, request);
            }
        } catch (LinkageError | VirtualMachineError | SystemExit | ClassNotFoundException error) {
            reserve = null;
            REPLIES.reply(Replies.describe("fatal", causeOf(error)));
        }
        Runtime.getRuntime().halt(0);
    }

    static List<String> setting(String name) {
        if (!SETTINGS.containsKey(name)) {
            String value = System.getProperty(name, "");
            SETTINGS.put(name, value.isEmpty() ? List.of() : List.of(value.split(",")));
        }
        return SETTINGS.get(name);
    }

    /** Run the static initialisers now, under the time limit for loading. */
    private static void load() throws ClassNotFoundException {
        for (String name : setting("first")) {
            Class.forName(name);
        }
        for (String name : setting("classes")) {
            try {
                Class.forName(name);
            } catch (Error error) { // it matters only if a call needs this class
                failedToLoad = failedToLoad == null ? error : failedToLoad;
            }
        }
    }

    private static Throwable causeOf(Throwable error) {
        Throwable first = error;
        if (error instanceof NoClassDefFoundError && failedToLoad != null) {
            first = failedToLoad;
        }
        boolean wrapped = first instanceof ExceptionInInitializerError && first.getCause() != null;
        return wrapped ? first.getCause() : first;
    }

    private static String answer(Calls calls, String request) {
        List<Object> arguments = Wire.read(request);
        String name = (String) arguments.remove(0);
        try {
            Object result;
            calls.lookIn(setting("hosts." + name));
            if (Character.isUpperCase(name.charAt(0))) {
                result = calls.runSteps(System.getProperty("factory"), (List<?>) arguments.get(0));
            } else {
                result = calls.call(name, refilled(arguments));
            }
            var results = new Results(setting("fields"), 1000 + 2L * request.length());
            String reply = "ok\t" + results.encode(result);
            if (setting("newList").contains(name)) {
                return checkList(request, arguments.get(0), result, reply);
            }
            return reply;
        } catch (Calls.Missing missing) {
            return "missing\tNoSuchMethodException\t" + missing.getMessage();
        } catch (Results.WrongForm form) {
            return "other\t" + Wire.escape(form.getMessage());
        } catch (LinkageError | OutOfMemoryError fatal) {
            throw fatal;
        } catch (Throwable error) {
            return Replies.describe(kindOf(calls, error), error);
        }
    }

    /** Each call gets the same lists, as from a caller who edits them in between. */
    private static List<Object> refilled(List<Object> arguments) {
        for (int place = 0; place < arguments.size(); place++) {
            if (arguments.get(place) instanceof List<?> items) {
                List<Object> list = LISTS.computeIfAbsent(place, unused -> new ArrayList<>());
                list.clear();
                list.addAll(items);
                arguments.set(place, list);
            }
        }
        return arguments;
    }

    /** The result must be a new list, and the argument must stay as it was. */
    private static String checkList(String request, Object argument, Object result, String reply) {
        if (!argument.equals(Wire.read(request).get(1))) {
            return "changed";
        }
        if (result == argument) {
            return "same";
        }
        if (!emptied.isEmpty()) {
            emptied = List.of();
            return "reused";
        }
        if (result instanceof ArrayList<?> list) {
            emptied = list;
            list.clear(); // the caller may empty a new list; a cached one would stay empty
        }
        return reply;
    }

    private static String kindOf(Calls calls, Throwable error) {
        StackTraceElement[] stack = error.getStackTrace();
        // The skeletons throw this. When the standard library throws it, it is a bug.
        if (error instanceof UnsupportedOperationException
                && stack.length > 0 && Replies.isCandidates(stack[0])) {
            return "missing";
        }
        return calls.isRejection(error) ? "invalid" : "error";
    }

    /** Tell the grader where the thread is while a call takes long, and when the JVM ends. */
    private static void watch(Thread thread) {
        Thread watcher = new Thread(() -> {
            int pause = FIRST_PAUSE_MILLISECONDS;
            while (true) {
                long count = REPLIES.count();
                try {
                    Thread.sleep(pause);
                    if (busy) {
                        REPLIES.tellPlace(thread, count);
                    }
                } catch (InterruptedException | OutOfMemoryError ignored) {
                    continue;
                }
                int longer = Math.min(pause + pause / 5, LONGEST_PAUSE_MILLISECONDS);
                pause = count == REPLIES.count() ? longer : FIRST_PAUSE_MILLISECONDS;
            }
        });
        watcher.setDaemon(true);
        watcher.start();
        Thread last = new Thread(() -> REPLIES.tellPlace(thread, REPLIES.count()));
        Runtime.getRuntime().addShutdownHook(last);
    }
}
