package handkata;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Turns what the candidate's code returns into the fields of a reply. */
final class Results {
    private static final int MAX_DEPTH = 3;

    private final List<String> fields = new ArrayList<>();
    private final List<String> recordFields;
    private long room;

    /** The value has a form that no right answer has. The message describes it. */
    static final class WrongForm extends Exception {
        WrongForm(String description) {
            super(description, null, false, false);
        }
    }

    /** An object with the recordFields counts as a list of them. The room is in characters. */
    Results(List<String> recordFields, long room) {
        this.recordFields = recordFields;
        this.room = room;
    }

    String encode(Object value) throws WrongForm {
        add(value, 0);
        return String.join("\t", fields);
    }

    private void add(Object value, int depth) throws WrongForm {
        room -= 1 + (value instanceof CharSequence text ? text.length() : 0);
        if (room < 0 || depth > MAX_DEPTH) {
            throw new WrongForm("a value that is far too large, or contains itself");
        }
        if (value == null) {
            fields.add("\\0");
        } else if (value instanceof Enum<?> member) {
            fields.add(member.name() + "\\=" + Wire.escape(textOf(member)));
        } else if (value instanceof CharSequence || value instanceof Integer
                || value instanceof Long || value instanceof BigInteger) {
            fields.add(Wire.escape(value.toString()));
        } else {
            fields.add("[");
            for (Object item : itemsOf(value)) {
                add(item, depth + 1);
            }
            fields.add("]");
        }
    }

    private List<?> itemsOf(Object value) throws WrongForm {
        if (value instanceof List<?> list) {
            return list;
        }
        List<Object> items = new ArrayList<>();
        if (value.getClass().isArray()) {
            for (int at = 0; at < Math.min(Array.getLength(value), room + 1); at++) {
                items.add(Array.get(value, at));
            }
            return items;
        }
        for (String name : recordFields) {
            try {
                items.add(read(value.getClass().getDeclaredField(name), value));
            } catch (NoSuchFieldException missing) {
                throw new WrongForm(describe(value) + " without the field " + name);
            }
        }
        if (items.isEmpty()) {
            throw new WrongForm(describe(value));
        }
        return items;
    }

    private static String describe(Object value) {
        String name = value.getClass().getSimpleName();
        boolean simple = value instanceof Boolean || value instanceof Double;
        return simple ? "the " + name + " " + value : "an object of class " + name;
    }

    /** The member's first text field, or else what it prints as. */
    private static String textOf(Enum<?> member) {
        if (member.toString().equals(member.name())) {
            for (Field field : member.getDeclaringClass().getDeclaredFields()) {
                if (field.getType() == String.class && !Modifier.isStatic(field.getModifiers())) {
                    return String.valueOf(read(field, member));
                }
            }
        }
        return member.toString();
    }

    private static Object read(Field field, Object owner) {
        try {
            return field.trySetAccessible() ? field.get(owner) : null;
        } catch (IllegalAccessException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
