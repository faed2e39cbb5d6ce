package queens$;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Starts a program as `java` does, or makes our call, and writes how it ended. It stands in for no stream.
 * Its arguments are the file whose lines are blamed, the class, the method, and her own.
 */
public final class Start extends Thread implements Thread.UncaughtExceptionHandler {
    static final String STREAMS = System.getenv("QUEENS_STREAMS");
    /** The events that are not yet in their file. */
    static final StringBuilder EVENTS = new StringBuilder();
    private static String file;
    private static FileOutputStream events;
    private static boolean hasEnded;

    private Start() {}

    public interface Value {
        Object get() throws Throwable;
    }

    public interface Action {
        void run() throws Throwable;
    }

    public static void call(Value call) throws Throwable {
        String result = Values.json(call.get());
        synchronized (EVENTS) {
            EVENTS.append("[\"result\",").append(result).append("]\n");
        }
    }

    public static void call(Action call) throws Throwable {
        call.run();
    }

    public static void main(String[] arguments) throws Throwable {
        file = arguments[0];
        events = new FileOutputStream(STREAMS + "/events");
        Start watcher = new Start();
        Thread.setDefaultUncaughtExceptionHandler(watcher);
        Runtime.getRuntime().addShutdownHook(watcher);
        if (!start(Class.forName(arguments[1]), arguments[2], Arrays.copyOfRange(arguments, 3, arguments.length))) end("call", 0, "no main");
    }

    /** Returns whether it has that method. */
    static boolean start(Class<?> own, String name, String[] given) throws Throwable {
        Method start = null;
        for (Method method : own.getDeclaredMethods()) {
            Class<?>[] takes = method.getParameterTypes();
            boolean isFit = takes.length == 1 && takes[0] == (name.equals("main") ? String[].class : int.class);
            if (method.getName().equals(name) && (isFit || start == null && takes.length == 0)) start = method;
        }
        if (start == null) return false;
        start.setAccessible(true);
        Given.texts = given;
        try {
            Object object = null;
            if (!Modifier.isStatic(start.getModifiers())) {
                Constructor<?> maker = own.getDeclaredConstructor();
                maker.setAccessible(true);
                object = maker.newInstance();
            }
            if (start.getParameterCount() == 0) start.invoke(object);
            else start.invoke(object, name.equals("main") ? (Object) given : Integer.valueOf(given[0]));
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
        return true;
    }

    /** When the program ends. */
    @Override
    public void run() {
        end("finished", 0, "");
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        Throwable error = thrown instanceof ExceptionInInitializerError && thrown.getCause() != null ? thrown.getCause() : thrown;
        String message = error.getClass().getSimpleName() + (error.getMessage() == null ? "" : ": " + error.getMessage());
        Map<Integer, Integer> counts = new HashMap<>();
        StackTraceElement hers = null;
        int line = 0;
        int commonest = 0;
        boolean isOfInput = error instanceof NumberFormatException;
        for (StackTraceElement frame : error.getStackTrace()) {
            isOfInput |= frame.getClassName().equals("java.util.Scanner") || frame.getClassName().equals("java.util.StringTokenizer");
            boolean isOurs = frame.getClassName().startsWith("queens$.Start") || frame.getClassName().startsWith("queens$.Recorder");
            if (frame.getModuleName() != null || isOurs || frame.getMethodName().contains("queens$call")) continue;
            if (hers == null) hers = frame;
            if (!file.equals(frame.getFileName())) continue;
            if (line == 0) line = frame.getLineNumber();
            counts.put(frame.getLineNumber(), counts.getOrDefault(frame.getLineNumber(), 0) + 1);
            if (counts.get(frame.getLineNumber()) > counts.getOrDefault(commonest, 0)) commonest = frame.getLineNumber();
        }
        if (hers != null && !file.equals(hers.getFileName())) message += " (" + hers.getFileName() + ":" + hers.getLineNumber() + ")";
        boolean isMissing = error instanceof LinkageError || error instanceof IOException || error instanceof UncheckedIOException
            || error.getClass().getName().startsWith("java.awt.");
        if (error instanceof OutOfMemoryError) end("memory", 0, "");
        else if (error instanceof StackOverflowError) end("recursion", commonest, message);
        else if (isMissing) end("needs", line, message);
        else if (hers == null) end("call", 0, message);
        else {
            synchronized (EVENTS) {
                if (isOfInput) EVENTS.append("[\"read\",true]\n");
            }
            end("crashed", line, message);
        }
    }

    /** Only the first counts. */
    static void end(String how, int line, String message) {
        synchronized (EVENTS) {
            if (System.getenv("QUEENS_LIMITS") != null) Recorder.takeOutput();
            String brief = Values.json(message.substring(0, Math.min(300, message.length())));
            EVENTS.append("[\"end\",\"" + how + "\"," + (line > 0 ? line : null) + "," + brief + "]\n");
            flush();
            hasEnded = true;
        }
    }

    static void flush() {
        try {
            if (!hasEnded) events.write(EVENTS.toString().getBytes(StandardCharsets.UTF_8));
            EVENTS.setLength(0);
        } catch (IOException full) {
            Runtime.getRuntime().halt(1);
        }
    }
}
