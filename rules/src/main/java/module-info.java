/** Games, positions, notation and the referee. */
module dev.inarow.rules {
    requires java.xml;
    requires static org.jspecify;

    exports dev.inarow.game;
    exports dev.inarow.input;
    exports dev.inarow.record;
    exports dev.inarow.internal.board to
            dev.inarow.engine,
            dev.inarow.census,
            dev.inarow.lab,
            dev.inarow.logic,
            dev.inarow.mining;
    exports dev.inarow.internal.bridge to
            dev.inarow.engine,
            dev.inarow.census,
            dev.inarow.lab,
            dev.inarow.logic,
            dev.inarow.mining;
    exports dev.inarow.internal.geometry to
            dev.inarow.engine,
            dev.inarow.census,
            dev.inarow.lab,
            dev.inarow.logic,
            dev.inarow.mining;
    exports dev.inarow.internal.hash to
            dev.inarow.engine,
            dev.inarow.census,
            dev.inarow.lab,
            dev.inarow.logic,
            dev.inarow.mining;
    exports dev.inarow.internal.notation to
            dev.inarow.engine,
            dev.inarow.census,
            dev.inarow.lab,
            dev.inarow.logic,
            dev.inarow.mining;
    exports dev.inarow.internal.text to
            dev.inarow.engine,
            dev.inarow.census,
            dev.inarow.lab,
            dev.inarow.logic,
            dev.inarow.mining;
    exports dev.inarow.internal.record to
            dev.inarow.engine;
}
