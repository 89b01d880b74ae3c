/** Exact solvers, opening books, agents and matches. */
module dev.inarow.engine {
    requires static org.jspecify;
    requires transitive dev.inarow.rules;

    exports dev.inarow.agent;
    exports dev.inarow.job;
    exports dev.inarow.learn;
    exports dev.inarow.play;
    exports dev.inarow.review;
    exports dev.inarow.solve;
    exports dev.inarow.internal.runtime.budget to
            dev.inarow.census,
            dev.inarow.lab,
            dev.inarow.logic,
            dev.inarow.mining;
    exports dev.inarow.internal.runtime.memory to
            dev.inarow.census,
            dev.inarow.lab,
            dev.inarow.logic,
            dev.inarow.mining;
    exports dev.inarow.internal.runtime.random to
            dev.inarow.census,
            dev.inarow.lab,
            dev.inarow.logic,
            dev.inarow.mining;
    exports dev.inarow.internal.runtime.store to
            dev.inarow.census,
            dev.inarow.lab,
            dev.inarow.logic,
            dev.inarow.mining;
    exports dev.inarow.internal.runtime.tasks to
            dev.inarow.census,
            dev.inarow.lab,
            dev.inarow.logic,
            dev.inarow.mining;
    exports dev.inarow.internal.heuristic.playout to
            dev.inarow.census,
            dev.inarow.lab;
    exports dev.inarow.internal.solver.core to
            dev.inarow.census,
            dev.inarow.lab,
            dev.inarow.logic;
    exports dev.inarow.internal.solver.selection to
            dev.inarow.census,
            dev.inarow.lab,
            dev.inarow.logic;
    exports dev.inarow.internal.arena.agents to
            dev.inarow.lab;
    exports dev.inarow.internal.arena.match to
            dev.inarow.lab;
    exports dev.inarow.internal.heuristic.nnue to
            dev.inarow.lab;
    exports dev.inarow.internal.heuristic.pattern to
            dev.inarow.lab;
    exports dev.inarow.internal.heuristic.pvs to
            dev.inarow.lab;
    exports dev.inarow.internal.heuristic.simd to
            dev.inarow.lab;
    exports dev.inarow.internal.heuristic.ultimate to
            dev.inarow.lab;

    uses dev.inarow.internal.arena.agents.AgentFactory.Named;
}
