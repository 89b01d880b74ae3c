package dev.inarow.internal.solver.gravity;

import java.io.IOException;
import java.io.InputStream;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * Does for a node class what a template does in C++. It loads a copy of the class for each layout, whose static finals
 * the JIT compiles as constants: fixed shifts, unrolled loops, and no code for directions that the board lacks.
 */
final class Specialiser {
    private record Copy(Class<? extends GravityNode> template, BitboardLayout layout) {}

    /** Kept, so that a second solver for a game runs on code that is already compiled. */
    private static final Map<Copy, Constructor<?>> CONSTRUCTORS = new ConcurrentHashMap<>();

    private Specialiser() {}

    static Supplier<GravityNode> nodesOf(Class<? extends GravityNode> template, BitboardLayout layout) {
        Constructor<?> constructor = CONSTRUCTORS.computeIfAbsent(new Copy(template, layout), Specialiser::define);
        return () -> {
            try {
                return (GravityNode) constructor.newInstance();
            } catch (ReflectiveOperationException failure) {
                throw new LinkageError("Cannot make a " + template.getSimpleName(), failure);
            }
        };
    }

    /** Tells a copy, while it initialises, which layout it was made for. */
    static BitboardLayout layoutOf(MethodHandles.Lookup copy) {
        try {
            return Objects.requireNonNull(
                    MethodHandles.classData(copy, ConstantDescs.DEFAULT_NAME, BitboardLayout.class));
        } catch (IllegalAccessException failure) {
            throw new LinkageError("Cannot read the layout of " + copy, failure);
        }
    }

    private static Constructor<?> define(Copy copy) {
        String file = copy.template().getSimpleName() + ".class";
        try (InputStream code = Objects.requireNonNull(copy.template().getResourceAsStream(file), file)) {
            return MethodHandles.lookup()
                    .defineHiddenClassWithClassData(code.readAllBytes(), copy.layout(), true)
                    .lookupClass()
                    .getDeclaredConstructor();
        } catch (IOException | ReflectiveOperationException failure) {
            throw new LinkageError("Cannot copy " + file, failure);
        }
    }
}
