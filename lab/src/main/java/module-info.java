/** Learning and grading, odds, and the atlas of known values. */
module dev.inarow.lab {
    requires static org.jspecify;
    requires dev.inarow.census;
    requires dev.inarow.checker;
    requires dev.inarow.engine;
    requires org.apache.commons.statistics.distribution;
    requires org.apache.commons.statistics.interval;

    provides dev.inarow.internal.arena.agents.AgentFactory.Named with
            dev.inarow.internal.learning.model.ModelAgents;
}
