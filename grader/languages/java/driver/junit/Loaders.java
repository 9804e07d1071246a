package handkata;

import java.io.File;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.time.Duration;
import java.util.List;

/** Gives each run a fresh start: a new class loader for the candidate's code and tests. */
final class Loaders {
    static final String NAME = "submission";
    private static final Duration SLOW = Duration.ofMillis(250);

    private Loader latest;
    private boolean isTimed;
    private boolean isKept;

    private static final class Loader extends URLClassLoader {
        Loader() {
            super(NAME, new URL[0], Loaders.class.getClassLoader());
            setDefaultAssertionStatus(true); // as under Maven and Gradle
            for (String folder : System.getProperty("path").split(File.pathSeparator)) {
                try {
                    addURL(new File(folder).toURI().toURL());
                } catch (MalformedURLException impossible) {
                    throw new UncheckedIOException(impossible);
                }
            }
        }

        List<String> mainClassesInUse() {
            return Driver.setting("classes").stream()
                    .filter(name -> findLoadedClass(name) != null)
                    .toList();
        }
    }

    /** Code that builds a large table as it loads cannot do so for each of hundreds of runs. */
    ClassLoader next() {
        if (!isKept) {
            Loader earlier = latest;
            latest = new Loader();
            if (earlier != null && !isTimed) {
                isKept = timeToStart(earlier.mainClassesInUse()).compareTo(SLOW) > 0;
                isTimed = true;
            }
        }
        return latest;
    }

    static Class<?> load(String name, ClassLoader loader) {
        try {
            return loader.loadClass(name);
        } catch (ClassNotFoundException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private Duration timeToStart(List<String> classes) {
        var clock = ManagementFactory.getThreadMXBean();
        long start = clock.getCurrentThreadCpuTime();
        for (String name : classes) {
            try {
                Class.forName(name, true, latest);
            } catch (ClassNotFoundException | Error error) {
                continue; // the tests that need this class will say so
            }
        }
        return Duration.ofNanos(clock.getCurrentThreadCpuTime() - start);
    }
}
