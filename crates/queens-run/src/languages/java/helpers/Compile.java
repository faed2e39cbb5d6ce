package queens$;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles the same files in each of some folders, and prints each folder's name, or else each error as JSON.
 * Its arguments are our classes, the folders with spaces between them, and the files.
 */
public final class Compile {
    private Compile() {}

    private static final class Source extends SimpleJavaFileObject {
        final Path path;

        Source(Path path) {
            super(path.toUri(), Kind.SOURCE);
            this.path = path;
        }

        @Override
        public CharSequence getCharContent(boolean ignoresErrors) throws IOException {
            return Files.readString(path);
        }

        /** A platform renames what is handed in, so a public class may be in a file of any name. */
        @Override
        public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info");
        }
    }

    public static void main(String[] arguments) throws IOException {
        for (String folder : arguments[1].split(" ")) {
            compile(folder, arguments);
            System.out.println(folder);
        }
    }

    private static void compile(String folder, String[] arguments) throws IOException {
        List<Source> sources = new ArrayList<>();
        for (int at = 2; at < arguments.length; at++) sources.add(new Source(Path.of(folder, arguments[at])));
        // Nothing of hers runs here: there are no annotation processors. Joining strings in the old way starts sooner.
        List<String> options = List.of("-proc:none", "-nowarn", "-Xmaxerrs", "9999", "-XDstringConcat=inline", "-cp", arguments[0], "-d", folder);
        DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
        if (ToolProvider.getSystemJavaCompiler().getTask(null, null, said, options, null, sources).call()) return;
        for (Diagnostic<? extends JavaFileObject> error : said.getDiagnostics()) {
            if (error.getKind() != Diagnostic.Kind.ERROR) continue;
            Source source = (Source) error.getSource();
            int position = (int) Math.max(0, error.getPosition());
            String rest = source == null ? "" : source.getCharContent(true).toString().substring(position);
            // A capital and a small letter make a class's name, and a dot leads to another class's method.
            boolean lacksLibrary = error.getCode().contains("cant.resolve") && rest.matches("(?s)(\\.?\\p{Lu}\\w*\\p{Ll}|\\.\\w+\\().*");
            String[] lines = error.getMessage(Locale.ROOT).split("\n");
            String message = lines.length > 1 ? lines[0] + "; " + lines[1].trim().replaceAll(" +", " ") : lines[0];
            System.out.println("{\"file\":" + Values.json(source == null ? "" : source.path.getFileName().toString())
                + ",\"line\":" + (error.getLineNumber() > 0 ? error.getLineNumber() : null) + ",\"position\":" + position
                + ",\"code\":" + Values.json(error.getCode()) + ",\"message\":" + Values.json(message)
                + ",\"lacks_library\":" + lacksLibrary + "}");
        }
        System.exit(1);
    }
}
