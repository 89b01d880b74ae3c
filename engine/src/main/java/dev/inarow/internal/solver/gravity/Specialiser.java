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
    /** Kept, so that a second solver for a game runs on code that is already compiled. */
    private static final Map<String, Constructor<?>> CONSTRUCTORS = new ConcurrentHashMap<>();

    private Specialiser() {}

    /** Makes the narrowest nodes that fit. */
    static Supplier<GravityNode> nodesOf(BitboardLayout layout) {
        return nodesOf(layout.bits() <= Long.SIZE ? NarrowNode.class : WideNode.class, layout);
    }

    static Supplier<GravityNode> nodesOf(Class<? extends GravityNode> template, BitboardLayout layout) {
        // A record would make a neater key, but its first hash code takes longer than a quick solve.
        String key = template.getName() + " " + layout.columns() + "," + layout.rows() + "," + layout.lineLength();
        Constructor<?> constructor = CONSTRUCTORS.computeIfAbsent(key, unused -> define(template, layout));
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

    private static Constructor<?> define(Class<? extends GravityNode> template, BitboardLayout layout) {
        String file = template.getSimpleName() + ".class";
        try (InputStream code = Objects.requireNonNull(template.getResourceAsStream(file), file)) {
            return MethodHandles.lookup()
                    .defineHiddenClassWithClassData(code.readAllBytes(), layout, true)
                    .lookupClass()
                    .getDeclaredConstructor();
        } catch (IOException | ReflectiveOperationException failure) {
            throw new LinkageError("Cannot copy " + file, failure);
        }
    }
}
