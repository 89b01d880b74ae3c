/** Answers statements of logic about a game. */
module dev.inarow.logic {
    requires static org.jspecify;
    requires transitive dev.inarow.engine;
    requires org.antlr.antlr4.runtime;

    exports dev.inarow.logic;
}
