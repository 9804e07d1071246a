package handkata;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;

/** Turns a value of the grader's, which is text or a list, into the type that is declared. */
final class Values {
    private static final List<String> FIELDS = Driver.setting("fields");

    private Values() { }

    static Object as(Type declared, Object value) throws ReflectiveOperationException {
        Class<?> type = classOf(declared);
        if (value == null) { // a mistake gives no value, and an int must have one
            return type == int.class ? Integer.MIN_VALUE : null;
        }
        if (!(value instanceof List<?> items)) {
            return fromText(type, (String) value);
        }
        if (type.isArray()) {
            List<Object> all = allAs(type.getComponentType(), items);
            Object array = Array.newInstance(type.getComponentType(), all.size());
            for (int at = 0; at < all.size(); at++) {
                Array.set(array, at, all.get(at));
            }
            return array;
        }
        if (Iterable.class.isAssignableFrom(type)) {
            boolean hasItemType = declared instanceof ParameterizedType;
            Type item = hasItemType ? argumentOf(declared) : String.class;
            List<Object> all = allAs(item, items);
            return type == LinkedList.class ? new LinkedList<>(all) : all;
        }
        return type.isRecord() ? recordOf(type, items) : objectOf(type, items);
    }

    /** Null, or a primitive type's zero. */
    static Object nothing(Class<?> type) {
        return type == void.class ? null : Array.get(Array.newInstance(type, 1), 0);
    }

    /** An object for which none of the candidate's constructors has run. */
    static Object blank(Class<?> type) throws ReflectiveOperationException {
        return madeBy(Object.class.getConstructor(), type).newInstance();
    }

    /** Makes objects of the type with a superclass's constructor alone, as serialization does. */
    static Constructor<?> madeBy(Constructor<?> inherited, Class<?> type)
            throws ReflectiveOperationException {
        Class<?> factory = Class.forName("sun.reflect.ReflectionFactory");
        return (Constructor<?>) factory
                .getMethod("newConstructorForSerialization", Class.class, Constructor.class)
                .invoke(factory.getMethod("getReflectionFactory").invoke(null), type, inherited);
    }

    private static Class<?> classOf(Type declared) {
        if (declared instanceof ParameterizedType generic) {
            return (Class<?>) generic.getRawType();
        }
        return declared instanceof Class<?> type ? type : Object.class;
    }

    private static Type argumentOf(Type generic) {
        return ((ParameterizedType) generic).getActualTypeArguments()[0];
    }

    private static Object fromText(Class<?> type, String text) {
        if (type == int.class || type == Integer.class) {
            return new BigInteger(text).intValue();
        }
        if (type == long.class || type == Long.class) {
            return new BigInteger(text).longValue();
        }
        if (type == BigInteger.class) {
            return new BigInteger(text);
        }
        return type.isEnum() ? memberOf(type, text.split("=")[0]) : text;
    }

    private static Object memberOf(Class<?> type, String name) {
        for (Object member : type.getEnumConstants()) {
            if (lettersOf(((Enum<?>) member).name()).equalsIgnoreCase(lettersOf(name))) {
                return member;
            }
        }
        throw new IllegalStateException(type.getSimpleName() + " has no member for " + name);
    }

    private static String lettersOf(String name) {
        return name.replace(" ", "").replace("_", "");
    }

    /** The best and the worst may be declared as two pairs. They come as four texts. */
    private static List<Object> allAs(Type declared, List<?> items)
            throws ReflectiveOperationException {
        Class<?> type = classOf(declared);
        boolean isPairs = type.isArray() || List.class.isAssignableFrom(type);
        List<Object> all = new ArrayList<>();
        for (Object item : isPairs ? List.of(items.subList(0, 2), items.subList(2, 4)) : items) {
            all.add(as(declared, item));
        }
        return all;
    }

    private static Object recordOf(Class<?> type, List<?> items)
            throws ReflectiveOperationException {
        RecordComponent[] components = type.getRecordComponents();
        Class<?>[] types = new Class<?>[components.length];
        Object[] values = new Object[components.length];
        for (int at = 0; at < components.length; at++) {
            int place = FIELDS.indexOf(components[at].getName());
            types[at] = components[at].getType();
            values[at] = place < 0 ? nothing(types[at]) : as(types[at], items.get(place));
        }
        Constructor<?> constructor = type.getDeclaredConstructor(types);
        constructor.setAccessible(true);
        return constructor.newInstance(values);
    }

    private static Object objectOf(Class<?> type, List<?> items)
            throws ReflectiveOperationException {
        Object object = blank(type);
        for (int at = 0; at < FIELDS.size(); at++) {
            Field field = type.getDeclaredField(FIELDS.get(at));
            field.setAccessible(true);
            field.set(object, as(field.getType(), items.get(at)));
        }
        return object;
    }
}
