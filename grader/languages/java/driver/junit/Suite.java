package handkata;

import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** The driver that runs tests. A unit is JUnit's unique id of a test method or a class. */
public final class Suite {
    /** These go before the candidate's own settings. The grader has its own time limits. */
    private static final Map<String, String> SETTINGS = Map.of(
            "junit.jupiter.execution.parallel.enabled", "false",
            "junit.vintage.execution.parallel.enabled", "false",
            "junit.jupiter.execution.timeout.mode", "disabled",
            "junit.platform.stacktrace.pruning.enabled", "false");

    private final Launcher launcher = LauncherFactory.create(
            LauncherConfig.builder().enableTestExecutionListenerAutoRegistration(false).build());
    private final Loaders loaders = new Loaders();

    private Suite() { }

    public static void main(String[] unused) {
        Suite suite = new Suite();
        suite.launcher.execute(LauncherDiscoveryRequestBuilder.request().build()); // JUnit works
        Grader.serve(request -> suite.run(request.get(0).equals("only"), (List<?>) request.get(1)));
    }

    private String run(boolean only, List<?> units) {
        ClassLoader loader = loaders.next();
        Thread.currentThread().setContextClassLoader(loader);
        Switch.turnOn(loader, function -> true);
        var request = LauncherDiscoveryRequestBuilder.request().configurationParameters(SETTINGS);
        for (String name : Driver.setting("tests")) {
            if (!only || units.stream().anyMatch(unit -> unit.toString().contains(name + "]"))) {
                Class<?> type = Loaders.load(name, loader);
                if (type.getEnclosingClass() == null || Modifier.isStatic(type.getModifiers())) {
                    request.selectors(selectClass(type));
                }
            }
        }
        PostDiscoveryFilter chosen = test -> {
            String id = test.getUniqueId().toString();
            boolean isListed = units.stream().anyMatch(unit -> id.startsWith((String) unit));
            return FilterResult.includedIf(isListed == only);
        };
        launcher.execute(request.filters(chosen).build(), new Reporter());
        return "done";
    }
}
