/** Exact solvers, opening books, agents and matches. */
module dev.inarow.engine {
    requires static org.jspecify;
    requires transitive dev.inarow.rules;

    exports dev.inarow.agent;
    exports dev.inarow.job;
    exports dev.inarow.learn;
    exports dev.inarow.play;
    exports dev.inarow.solve;
    exports dev.inarow.internal.job to
            dev.inarow.census,
            dev.inarow.lab;
    exports dev.inarow.internal.playout to
            dev.inarow.census,
            dev.inarow.lab;
    exports dev.inarow.internal.search to
            dev.inarow.census,
            dev.inarow.lab;
    exports dev.inarow.internal.store to
            dev.inarow.census,
            dev.inarow.lab;
    exports dev.inarow.internal.crew to
            dev.inarow.census;
    exports dev.inarow.internal.agent to
            dev.inarow.lab;
    exports dev.inarow.internal.strategy to
            dev.inarow.lab;

    uses dev.inarow.internal.agent.AgentMaker.Named;
}
