package dev.inarow.internal.heuristic.simd;

import java.util.Optional;

/**
 * Reaches the JDK's Vector API, a module that is there only when asked for. A program asks with {@code --add-modules},
 * which makes the JVM print a warning and start more slowly. So inarow's own jar has its manifest allow the module to be
 * loaded here instead, by the commands that need it.
 */
final class VectorModule {
    private static final String NAME = "jdk.incubator.vector";
    private static final String LOADER_PACKAGE = "jdk.internal.module";

    private static final boolean IS_READABLE = hasOptimisingCompiler() && read();

    private VectorModule() {}

    /** Makes an object of a class that uses the Vector API, if there is one to use. */
    static Optional<Object> newInstance(String className) {
        try {
            return IS_READABLE
                    ? Optional.of(
                            Class.forName(className).getDeclaredConstructor().newInstance())
                    : Optional.empty();
        } catch (ReflectiveOperationException | LinkageError changedInThisJdk) {
            return Optional.empty();
        }
    }

    private static boolean hasOptimisingCompiler() {
        String mode = System.getProperty("java.vm.info", "");
        return !mode.contains("emulated-client") && !mode.contains("interpreted");
    }

    private static boolean read() {
        Optional<Module> module = ModuleLayer.boot().findModule(NAME).or(VectorModule::load);
        module.ifPresent(VectorModule.class.getModule()::addReads);
        return module.isPresent();
    }

    private static Optional<Module> load() {
        try {
            return Optional.of((Module) Class.forName(LOADER_PACKAGE + ".Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, NAME));
        } catch (ReflectiveOperationException notAllowedOrNotInstalled) {
            return Optional.empty();
        }
    }
}
