package dev.inarow.cli;

import dev.inarow.game.Game;
import java.lang.reflect.Field;

/**
 * Loads on another core what nearly every command will need, while the main thread sets picocli up. The first annotation
 * of each kind costs the JVM a generated class, and together these take longer than a referee's answer.
 */
final class Preloading extends Thread {
    Preloading() {
        super("inarow-preloading");
        setDaemon(true);
    }

    @Override
    @SuppressWarnings({"ReturnValueIgnored", "CheckReturnValue"}) // Only the loading is wanted.
    public void run() {
        for (Class<?> annotated : new Class<?>[] {JudgeCommand.class, PositionOptions.class}) {
            annotated.getAnnotations();
            for (Field field : annotated.getDeclaredFields()) {
                field.getAnnotations();
            }
        }
        Game.of("tictactoe").parse("a1").toString();
    }
}
