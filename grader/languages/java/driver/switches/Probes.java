package handkata;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;

/** The driver that measures: it calls the candidate's own function, and says what ran. */
public final class Probes {
    private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();
    private static final long ROOM = 100_000;

    private Probes() { }

    public static void main(String[] unused) {
        Calls calls = new Calls(Driver.setting("classes"), "");
        Grader.serve(request -> probe(calls, request));
    }

    private static String probe(Calls calls, List<Object> request) {
        boolean asks = request.get(1).equals("ask");
        String function = (String) request.get(2);
        Switch.turnOn(Probes.class.getClassLoader(), other -> asks && !other.equals(function));
        calls.lookIn(Driver.setting("hosts." + function));
        String outcome;
        long start = CLOCK.getCurrentThreadCpuTime();
        try {
            Object result = calls.call(function, request.subList(3, request.size()));
            String fields = new Results(Driver.setting("fields"), ROOM).encode(result);
            outcome = String.join("\t", "ok", Wire.escape(fields));
        } catch (Throwable error) {
            outcome = String.join("\t", "error", error.getClass().getName());
        }
        double seconds = (CLOCK.getCurrentThreadCpuTime() - start) / 1e9;
        List<String> reply = new ArrayList<>();
        reply.add("measured\t" + Steps.COUNT.sumThenReset() + "\t" + seconds + "\t" + outcome);
        reply.add("[");
        reply.addAll(Steps.RAN);
        reply.add("]");
        Steps.RAN.clear();
        return String.join("\t", reply);
    }
}
