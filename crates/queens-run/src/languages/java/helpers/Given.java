package queens$;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Makes the lists and tables of our call out of the program's arguments: a comma follows each cell, and a slash each row. */
public final class Given {
    private static final Map<String, Class<?>> CLASSES = Map.of(
        "int", int.class, "long", long.class, "char", char.class, "boolean", boolean.class,
        "Integer", Integer.class, "Character", Character.class, "String", String.class);

    /** The size is first. */
    static String[] texts;
    private static Object first;

    private Given() {}

    /** As the type that she has declared, which is written with no spaces. */
    public static Object argumentAt(int place, String type) {
        Object value = read(texts[place + 1], type);
        if (place == 0) first = value;
        return value;
    }

    /** The first argument, as the call leaves it. */
    public static Object firstAfter(Start.Action call) throws Throwable {
        call.run();
        return first;
    }

    private static Class<?> classOf(String type) {
        if (!type.endsWith("[]")) return CLASSES.getOrDefault(type, List.class);
        return Array.newInstance(classOf(type.substring(0, type.length() - 2)), 0).getClass();
    }

    private static Object read(String text, String type) {
        String[] parts = text.isEmpty() ? new String[0] : text.split(text.contains("/") ? "/" : ",");
        if (type.endsWith("[]")) {
            String inner = type.substring(0, type.length() - 2);
            Object array = Array.newInstance(classOf(inner), parts.length);
            for (int at = 0; at < parts.length; at++) Array.set(array, at, read(parts[at], inner));
            return array;
        }
        if (type.endsWith(">")) {
            List<Object> list = new ArrayList<>();
            for (String part : parts) list.add(read(part, type.substring(type.indexOf('<') + 1, type.length() - 1)));
            return list;
        }
        if (type.equals("String")) return String.join("", parts);
        if (type.equalsIgnoreCase("boolean")) return !text.equals("0");
        if (type.equalsIgnoreCase("long")) return Long.valueOf(text);
        if (type.equals("char") || type.equals("Character")) return text.charAt(0);
        return Integer.valueOf(text);
    }
}
