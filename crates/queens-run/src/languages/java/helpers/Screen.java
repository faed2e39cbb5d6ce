package queens$;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs the variants of a program one after another, each with fresh classes, until it ends or has no fuel left.
 * Its arguments are her classes' folder, the fuel, each variant's place and number, the class, the method, and her own.
 */
public final class Screen extends ClassLoader {
    public static int variant;
    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static final Error NO_FUEL = new Error();
    private static final Error EXIT = new Error();
    private static String folder;
    private static long fuel;

    private Screen() {
        super(Screen.class.getClassLoader());
    }

    public static void turn() {
        if (--fuel < 0) throw NO_FUEL;
    }

    /** In the place of `System.exit`, which would end all the others too. */
    public static void exit(int status) {
        throw EXIT;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            if (!CLASSES.containsKey(name)) CLASSES.put(name, Files.readAllBytes(Path.of(folder, name.replace('.', '/') + ".class")));
        } catch (IOException missing) {
            throw new ClassNotFoundException(name, missing);
        }
        return defineClass(name, CLASSES.get(name), 0, CLASSES.get(name).length);
    }

    public static void main(String[] arguments) throws IOException {
        folder = arguments[0];
        byte[] input = System.in.readAllBytes();
        try (PrintStream events = new PrintStream(new FileOutputStream(Start.STREAMS + "/events"), true, StandardCharsets.UTF_8)) {
            for (String pair : arguments[2].split(" ")) {
                events.print("[\"variant\"," + pair.split(":")[0] + "]\n");
                variant = Integer.parseInt(pair.split(":")[1]);
                fuel = Long.parseLong(arguments[1]);
                ByteArrayOutputStream output = new ByteArrayOutputStream();
                System.setIn(new ByteArrayInputStream(input));
                System.setOut(new PrintStream(output, false, StandardCharsets.UTF_8));
                String how = "finished";
                try {
                    Start.start(Class.forName(arguments[3], true, new Screen()), arguments[4], Arrays.copyOfRange(arguments, 5, arguments.length));
                } catch (Throwable thrown) {
                    how = thrown == EXIT ? how : thrown == NO_FUEL ? "time" : "crashed";
                }
                String printed = output.toString(StandardCharsets.UTF_8).replace("\r\n", "\n");
                String start = Values.json(printed.substring(0, Math.min(printed.length(), 1 << 18)));
                events.print("[\"out\"," + start + "]\n" + Start.EVENTS + "[\"end\",\"" + how + "\",null,\"\"]\n");
                Start.EVENTS.setLength(0);
            }
        }
        Runtime.getRuntime().halt(0);
    }
}
