package examples;

import dev.inarow.atlas.Atlas;
import dev.inarow.game.Game;

/** Looks up who wins some games with perfect play, and on what grounds. */
public final class KnownValues {
    private KnownValues() {}

    public static void main(String[] args) {
        for (String spec : new String[] {"connect4", "mnk:5,2,3", "gomoku-standard", "connect6"}) {
            System.out.println(Atlas.lookUp(Game.of(spec)));
        }
    }
}
