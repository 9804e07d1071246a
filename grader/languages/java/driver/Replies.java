package handkata;

import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Writes the replies, and collects what the candidate's code prints. */
final class Replies extends OutputStream {
    private static final int MAX_PRINTED = 1000;
    private static final int MAX_MESSAGE = 300;
    private static final int MAX_FRAMES = 6;

    private final OutputStream grader = new FileOutputStream(FileDescriptor.out);
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private long count;

    @Override
    public void write(int next) {
        write(new byte[] {(byte) next}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int start, int length) {
        printed.write(bytes, start, Math.min(length, MAX_PRINTED - printed.size()));
    }

    synchronized long count() {
        return count;
    }

    synchronized void reply(String line) {
        sendPrinted();
        send(line);
        printed.reset();
        count++;
    }

    /** Tell where the thread is, unless it has replied since the count was taken. */
    synchronized void tellPlace(Thread thread, long countBefore) {
        if (count == countBefore) {
            sendPrinted();
            send("at" + frames(thread.getStackTrace()));
        }
    }

    static String describe(String kind, Throwable error) {
        String message = error.getMessage() == null ? "" : error.getMessage();
        String name = error.getClass().getSimpleName();
        String cut = message.substring(0, Math.min(message.length(), MAX_MESSAGE));
        return String.join("\t", kind, name, Wire.escape(cut)) + frames(error.getStackTrace());
    }

    static boolean isCandidates(StackTraceElement frame) {
        return frame.getModuleName() == null && !frame.getClassName().startsWith("handkata.");
    }

    /** The last different lines of the candidate's code, the innermost last. */
    private static String frames(StackTraceElement[] stack) {
        List<String> places = new ArrayList<>();
        for (StackTraceElement frame : stack) {
            if (isCandidates(frame) && places.size() < MAX_FRAMES) {
                String name = frame.getClassName();
                String folder = name.substring(0, name.lastIndexOf('.') + 1).replace('.', '/');
                String place = "\t" + folder + frame.getFileName() + ":" + frame.getLineNumber();
                if (!places.contains(place)) {
                    places.add(0, place);
                }
            }
        }
        return String.join("", places);
    }

    private void sendPrinted() {
        if (printed.size() > 0) {
            send("printed\t" + Wire.escape(printed.toString(StandardCharsets.UTF_8)));
        }
    }

    private void send(String line) {
        try {
            grader.write((line + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException graderIsGone) {
            Runtime.getRuntime().halt(1);
        }
    }
}
