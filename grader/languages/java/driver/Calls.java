package handkata;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the candidate's methods by their names, and calls them. */
final class Calls {
    private final List<String> allClasses;
    private final String rejection;
    private final Map<String, Method> methods = new HashMap<>();
    private final Map<String, Constructor<?>> constructors = new HashMap<>();
    private List<String> hosts = List.of();

    /** The submission has no method of this name. */
    static final class Missing extends Exception {
        Missing(String name) {
            super(name + " is not defined", null, false, false);
        }
    }

    /** The rejection is the class for invalid input. */
    Calls(List<String> allClasses, String rejection) {
        this.allClasses = allClasses;
        this.rejection = rejection;
    }

    /** These classes may have the methods of the next calls. */
    void lookIn(List<String> classes) {
        hosts = classes;
    }

    boolean isRejection(Throwable error) {
        for (Class<?> type = error.getClass(); type != null; type = type.getSuperclass()) {
            if (type.getName().equals(rejection) || type.getSimpleName().equals(rejection)) {
                return true;
            }
        }
        return false;
    }

    Object call(String name, List<Object> arguments) throws Throwable {
        return invoke(find(name, arguments), null, arguments);
    }

    /** Each step is a list: the object's number, "do" or "try", the method, its arguments. */
    List<Object> runSteps(String factory, List<?> steps) throws Throwable {
        Map<Object, Object> objects = new HashMap<>();
        List<Object> results = new ArrayList<>();
        for (Object each : steps) {
            List<?> step = (List<?>) each;
            if (!objects.containsKey(step.get(0))) {
                objects.put(step.get(0), call(factory, List.of()));
            }
            List<Object> arguments = new ArrayList<>();
            for (Object records : step.subList(3, step.size())) {
                arguments.add(construct((List<?>) records));
            }
            Method method = find((String) step.get(2), arguments);
            try {
                Object result = invoke(method, objects.get(step.get(0)), arguments);
                if (arguments.isEmpty()) {
                    results.add(result);
                }
            } catch (Exception error) {
                if (step.get(1).equals("do") || !isRejection(error)) {
                    throw error;
                }
                results.add(rejection);
            }
        }
        return results;
    }

    private Method find(String name, List<Object> arguments)
            throws Missing, ReflectiveOperationException {
        if (methods.containsKey(name)) {
            return methods.get(name);
        }
        Method other = null;
        for (String hostName : hosts) {
            Class<?> host = Class.forName(hostName, false, Calls.class.getClassLoader());
            for (Class<?> type = host; type != null; type = type.getSuperclass()) {
                for (Method method : type.getDeclaredMethods()) {
                    if (!method.isSynthetic() && method.getName().equals(camelCase(name))) {
                        if (accepts(method, arguments) && method.trySetAccessible()) {
                            methods.put(name, method);
                            return method;
                        }
                        other = method;
                    }
                }
            }
        }
        if (other == null) {
            throw new Missing(camelCase(name));
        }
        throw new NoSuchMethodException("the parameters do not fit in " + other);
    }

    private static boolean accepts(Method method, List<Object> arguments) {
        Class<?>[] types = method.getParameterTypes();
        boolean fits = types.length == arguments.size();
        for (int at = 0; fits && at < types.length; at++) {
            fits = types[at].isInstance(arguments.get(at));
        }
        return fits;
    }

    private static Object invoke(Method method, Object target, List<Object> arguments)
            throws Throwable {
        try {
            Object owner = target;
            if (owner == null && !Modifier.isStatic(method.getModifiers())) {
                Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
                constructor.setAccessible(true);
                owner = constructor.newInstance();
            }
            return method.invoke(owner, arguments.toArray());
        } catch (InvocationTargetException wrapped) {
            throw wrapped.getCause();
        }
    }

    /** Each record is a list: the name of its class, then a member's name for each enum. */
    private List<Object> construct(List<?> records) throws Throwable {
        List<Object> objects = new ArrayList<>();
        for (Object each : records) {
            List<?> record = (List<?>) each;
            Constructor<?> constructor = constructorOf((String) record.get(0), record.size() - 1);
            Class<?>[] types = constructor.getParameterTypes();
            Object[] members = new Object[types.length];
            for (int at = 0; at < types.length; at++) {
                members[at] = memberOf(types[at], record.subList(1, record.size()));
            }
            try {
                objects.add(constructor.newInstance(members));
            } catch (InvocationTargetException wrapped) {
                throw wrapped.getCause();
            }
        }
        return objects;
    }

    private static Object memberOf(Class<?> type, List<?> names) throws NoSuchFieldException {
        for (Object member : type.getEnumConstants()) {
            if (names.contains(((Enum<?>) member).name())) {
                return member;
            }
        }
        throw new NoSuchFieldException(type.getSimpleName() + " has none of " + names);
    }

    private Constructor<?> constructorOf(String name, int enums)
            throws ReflectiveOperationException {
        if (constructors.containsKey(name)) {
            return constructors.get(name);
        }
        for (String className : allClasses) {
            Class<?> type = Class.forName(className, false, Calls.class.getClassLoader());
            for (Constructor<?> constructor : type.getDeclaredConstructors()) {
                boolean fits = type.getSimpleName().equals(name);
                for (Class<?> parameter : constructor.getParameterTypes()) {
                    fits &= parameter.isEnum();
                }
                if (fits && constructor.getParameterCount() == enums) {
                    constructor.setAccessible(true);
                    constructors.put(name, constructor);
                    return constructor;
                }
            }
        }
        throw new NoSuchMethodException(name + " has no constructor that takes its enums");
    }

    private static String camelCase(String name) {
        StringBuilder joined = new StringBuilder();
        for (String word : name.split("_")) {
            boolean first = joined.isEmpty();
            joined.append(first ? word : word.substring(0, 1).toUpperCase() + word.substring(1));
        }
        return joined.toString();
    }
}
