/** Counts all positions of a game, and writes them as labelled data sets. */
module dev.inarow.census {
    requires static org.jspecify;
    requires transitive dev.inarow.engine;

    exports dev.inarow.census;
    exports dev.inarow.internal.census to
            dev.inarow.lab;
}
