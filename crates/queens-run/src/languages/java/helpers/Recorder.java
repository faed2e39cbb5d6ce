package queens$;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One call in the copy of a program. Together they write what docs/recordings.md describes, and draw no conclusions. */
public final class Recorder {
    private static final StringBuilder EVENTS = Start.EVENTS;
    private static final String[] LIMITS = System.getenv("QUEENS_LIMITS").split(" ");
    private static final Values VALUES = new Values(limit(2), limit(3), limit(4));
    private static final int DEEPEST = limit(5);
    /** The calls that the recording has open. The first has the static fields. */
    private static final List<Recorder> OPEN = new ArrayList<>(List.of(new Recorder("")));
    private static final Set<Class<?>> CLASSES = new HashSet<>();
    private static final Map<String, Field> STATICS = new java.util.LinkedHashMap<>();
    private static final Map<String, String[]> NAMES = new HashMap<>();
    private static RandomAccessFile output;
    private static long printed;
    private static int linesLeft = limit(0);

    private final String function;
    /** Each variable as last recorded. */
    private final Map<String, String> seen = new HashMap<>();

    private Recorder(String function) {
        this.function = function;
    }

    private static int limit(int place) {
        return Integer.parseInt(LIMITS[place]);
    }

    /** The classes are those that the method is written in. */
    public static Recorder enter(String function, Class<?>... classes) {
        if (linesLeft == 0) return OPEN.get(0);
        Recorder call = new Recorder(function);
        synchronized (EVENTS) {
            for (Class<?> own : classes) {
                if (!CLASSES.add(own)) continue;
                for (Field field : Values.fields(own)) {
                    if (!Modifier.isStatic(field.getModifiers()) || STATICS.containsValue(field)) continue;
                    STATICS.put((STATICS.containsKey(field.getName()) ? own.getSimpleName() + "." : "") + field.getName(), field);
                }
            }
            call.resume();
        }
        return call;
    }

    public void leave() {
        if (linesLeft == 0) return;
        synchronized (EVENTS) {
            if (OPEN.get(OPEN.size() - 1) == this) close();
        }
    }

    private static void close() {
        OPEN.remove(OPEN.size() - 1);
        EVENTS.append("[\"return\"]\n");
    }

    /** A recording has one stack, so a step of another thread ends the calls above its own. */
    private void resume() {
        if (OPEN.lastIndexOf(this) < 0) {
            OPEN.add(this);
            seen.clear();
            EVENTS.append("[\"call\",\"").append(function).append("\"]\n");
        }
        while (OPEN.get(OPEN.size() - 1) != this) close();
    }

    public void step(int line, String names, Object[] values) {
        if (linesLeft == 0) return;
        synchronized (EVENTS) {
            if (linesLeft == 0) return;
            takeOutput();
            resume();
            for (Map.Entry<String, Field> field : new ArrayList<>(STATICS.entrySet())) {
                OPEN.get(0).note("global", field.getKey(), Values.read(field.getValue(), null), 0);
            }
            if (!NAMES.containsKey(names)) NAMES.put(names, names.split(" "));
            for (int at = 0; at < values.length; at++) note("set", NAMES.get(names)[at], values[at], 0);
            EVENTS.append(line).append('\n');
            if (--linesLeft == 0 || OPEN.size() > DEEPEST) cut();
            else if (EVENTS.length() > 1 << 16) Start.flush();
        }
    }

    private static void cut() {
        linesLeft = 0;
        EVENTS.append("[\"cut\"]\n");
        Start.flush();
        if (limit(1) == 0) return;
        Start.end("time", 0, "");
        Runtime.getRuntime().halt(0);
    }

    /** Records a variable if it has changed. An object's fields are variables of their own. */
    private void note(String event, String name, Object value, int depth) {
        if (value != null && depth < 2 && Values.isHers(value.getClass())) {
            for (Field field : Values.fields(value.getClass())) {
                if (!Modifier.isStatic(field.getModifiers())) note(event, name + "." + field.getName(), Values.read(field, value), depth + 1);
            }
            return;
        }
        VALUES.text.setLength(0);
        String before = seen.get(name);
        if (!VALUES.write(value, 0) || before != null && before.contentEquals(VALUES.text)) return;
        seen.put(name, VALUES.text.toString());
        EVENTS.append("[\"").append(event).append("\",\"").append(name).append("\",").append(VALUES.text).append("]\n");
    }

    static void takeOutput() {
        try {
            if (output == null) output = new RandomAccessFile(Start.STREAMS + "/output", "r");
            long now = output.length();
            if (now == printed || linesLeft == 0) return;
            printed = now;
            EVENTS.append("[\"printed\",").append(now).append("]\n");
            // It may go on to wait for ever.
            Start.flush();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
