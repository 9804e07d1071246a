package handkata;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/** Reads and writes the fields of a line. other/templates/PROTOCOL.md describes them. */
final class Wire {
    private Wire() { }

    /** The values of a request: each is a String, null, or a List of values. */
    static List<Object> read(String line) {
        return readList(Arrays.asList(line.split("\t", -1)).iterator());
    }

    private static List<Object> readList(Iterator<String> fields) {
        List<Object> values = new ArrayList<>();
        while (fields.hasNext()) {
            String field = fields.next();
            if (field.equals("]")) {
                break;
            }
            values.add(field.equals("[") ? readList(fields) : unescape(field));
        }
        return values;
    }

    private static String unescape(String field) {
        if (field.equals("\\0")) {
            return null;
        }
        if (field.indexOf('\\') < 0) {
            return field;
        }
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < field.length(); at++) {
            char next = field.charAt(at);
            if (next == '\\') {
                next = field.charAt(++at);
                next = next == 't' ? '\t' : next == 'n' ? '\n' : next == 'r' ? '\r' : next;
            }
            text.append(next);
        }
        return text.toString();
    }

    static String escape(String text) {
        if (text.equals("[") || text.equals("]")) {
            return "\\".concat(text);
        }
        return text.replace("\\", "\\\\")
                .replace("\t", "\\t").replace("\n", "\\n").replace("\r", "\\r");
    }
}
