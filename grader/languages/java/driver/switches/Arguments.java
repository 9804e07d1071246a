package handkata;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Turns what a test passes to a named method into the fields of a call. */
final class Arguments {
    private Arguments() { }

    static void write(Object value, List<String> fields) throws IllegalAccessException {
        if (value == null) {
            fields.add("\\0");
        } else if (value instanceof CharSequence) {
            fields.add(Wire.escape(value.toString()));
        } else {
            fields.add("[");
            for (Object item : value instanceof Iterable<?> items ? items : membersOf(value)) {
                write(item, fields);
            }
            fields.add("]");
        }
    }

    /** The names of a card's enum members. Its kind comes first: that is the larger enum. */
    private static List<String> membersOf(Object card) throws IllegalAccessException {
        List<Enum<?>> members = new ArrayList<>();
        for (Field field : card.getClass().getDeclaredFields()) {
            boolean isItsOwn = !Modifier.isStatic(field.getModifiers()) && field.trySetAccessible();
            if (isItsOwn && field.get(card) instanceof Enum<?> member) {
                members.add(member);
            }
        }
        members.sort(Comparator.comparing(Arguments::sizeOfEnum).reversed());
        return members.stream().map(Enum::name).toList();
    }

    private static int sizeOfEnum(Enum<?> member) {
        return member.getDeclaringClass().getEnumConstants().length;
    }
}
