package queens$;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** Writes a program's values as docs/recordings.md has them. It calls no method of hers. */
final class Values {
    private static final int DEEPEST = 5;
    private static final Map<Class<?>, List<Field>> FIELDS = new HashMap<>();

    final StringBuilder text = new StringBuilder();
    private final int longestList;
    private final int longestSide;
    private final int mostRows;

    Values(int longestList, int longestSide, int mostRows) {
        this.longestList = longestList;
        this.longestSide = longestSide;
        this.mostRows = mostRows;
    }

    /** The whole of it. */
    static String json(Object value) {
        Values all = new Values(80_000, 80_000, 80_000);
        if (value != null && isHers(value.getClass())) return "null";
        all.write(value, 0);
        return all.text.toString();
    }

    static boolean isHers(Class<?> kind) {
        ClassLoader loader = kind.getClassLoader();
        return (loader == Values.class.getClassLoader() || loader instanceof Screen) && !kind.isArray() && !kind.isEnum();
    }

    /** Those that it has from her classes. */
    static List<Field> fields(Class<?> kind) {
        List<Field> fields = FIELDS.get(kind);
        if (fields != null) return fields;
        fields = new ArrayList<>();
        for (Class<?> own = kind; own != null && isHers(own); own = own.getSuperclass()) {
            for (Field field : own.getDeclaredFields()) {
                if (!field.isSynthetic() && !own.isSynthetic() && field.trySetAccessible()) fields.add(field);
            }
        }
        FIELDS.put(kind, fields);
        return fields;
    }

    static Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException refused) {
            return null;
        }
    }

    /** Whether it is anything but a library's object that cannot be read. */
    boolean write(Object value, int depth) {
        if (value instanceof Integer) text.append((int) (Integer) value);
        else if (value instanceof Boolean) text.append((boolean) (Boolean) value);
        else if (value == null) text.append("null");
        else if (value instanceof String || value instanceof StringBuilder || value instanceof StringBuffer || value instanceof Character) quote(value.toString());
        else if (value instanceof char[]) quote(new String((char[]) value).replace('\0', ' '));
        else if (value instanceof Double || value instanceof Float) text.append(Double.isFinite(((Number) value).doubleValue()) ? value : null);
        else if (value instanceof Long || value instanceof Short || value instanceof Byte || value instanceof AtomicInteger || value instanceof AtomicLong) text.append(value);
        else if (value instanceof Enum) quote(((Enum<?>) value).name());
        else if (depth > DEEPEST) text.append("{\"text\":\"…\"}");
        else if (value.getClass().isArray()) array(value, depth);
        else if (isHers(value.getClass())) object(value, depth);
        else if (value instanceof Set) wrapped("set", (Set<?>) value, depth);
        else if (value instanceof Collection) list((Collection<?>) value, depth);
        else if (value instanceof Map) wrapped("map", ((Map<?, ?>) value).entrySet(), depth);
        else if (value instanceof Map.Entry) array(new Object[] {((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue()}, depth);
        else if (value instanceof BitSet) {
            text.append("{\"set\":");
            array(((BitSet) value).stream().toArray(), 0);
            text.append('}');
        } else {
            text.append("{\"text\":\"").append(value.getClass().getSimpleName()).append("\"}");
            return false;
        }
        return true;
    }

    private void quote(String letters) {
        text.append('"');
        for (int at = 0; at < Math.min(letters.length(), 100 * longestList); at++) {
            char letter = letters.charAt(at);
            if (letter == '"' || letter == '\\') text.append('\\').append(letter);
            else if (letter < ' ') text.append("\\u00").append(letter >> 4).append(Character.forDigit(letter & 15, 16));
            else text.append(letter);
        }
        text.append('"');
    }

    private void array(Object items, int depth) {
        boolean isTable = depth > 0 || items.getClass().getComponentType().isArray();
        int count = Math.min(Array.getLength(items), isTable ? longestSide : longestList);
        text.append('[');
        for (int at = 0; at < count; at++) {
            if (at > 0) text.append(',');
            // Reflection is many times slower.
            if (items instanceof int[]) text.append(((int[]) items)[at]);
            else if (items instanceof boolean[]) text.append(((boolean[]) items)[at]);
            else write(items instanceof Object[] ? ((Object[]) items)[at] : Array.get(items, at), depth + 1);
        }
        text.append(']');
    }

    private void object(Object value, int depth) {
        List<Object> own = new ArrayList<>();
        for (Field field : fields(value.getClass())) {
            if (!Modifier.isStatic(field.getModifiers())) own.add(read(field, value));
        }
        items(own, depth + 1);
    }

    private void list(Collection<?> items, int depth) {
        boolean isLong = items.size() > mostRows && !(items.iterator().next() instanceof Number || items.iterator().next() instanceof Boolean);
        if (isLong || items.size() > longestList) text.append("{\"length\":").append(items.size()).append('}');
        else items(items, depth);
    }

    private void wrapped(String kind, Collection<?> items, int depth) {
        if (items.size() > longestList) {
            list(items, depth);
            return;
        }
        text.append("{\"").append(kind).append("\":");
        items(items, depth);
        text.append('}');
    }

    private void items(Collection<?> items, int depth) {
        text.append('[');
        int start = text.length();
        for (Object item : items) {
            if (text.length() > start) text.append(',');
            write(item, depth + 1);
        }
        text.append(']');
    }
}
