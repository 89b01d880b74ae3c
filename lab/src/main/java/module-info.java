/** Learning and grading, odds, and the atlas of known values. */
module dev.inarow.lab {
    requires static org.jspecify;
    requires transitive dev.inarow.census;
    requires dev.inarow.checker;
    requires transitive dev.inarow.engine;
    requires org.apache.commons.statistics.distribution;
    requires org.apache.commons.statistics.interval;

    exports dev.inarow.atlas;
    exports dev.inarow.grade;
    exports dev.inarow.odds;
    exports dev.inarow.train;

    provides dev.inarow.internal.arena.agents.AgentFactory.Named with
            dev.inarow.internal.learning.model.ModelAgentFactory;
}
