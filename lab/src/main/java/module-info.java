/** What is built on the solver and the checker together. It serves the command line, and exports nothing. */
module dev.inarow.lab {
    requires static org.jspecify;
    requires com.oracle.labs.mlrg.olcut;
    requires de.siegmar.fastcsv;
    requires dev.inarow.census;
    requires dev.inarow.checker;
    requires dev.inarow.engine;
    requires java.logging;
    requires org.antlr.antlr4.runtime;
    requires org.apache.commons.statistics.distribution;
    requires org.apache.commons.statistics.interval;
    requires org.dhatim.fastexcel.reader;
    requires org.tribuo.classification.core;
    requires org.tribuo.classification.dtree;
    requires org.tribuo.common.tree;
    requires org.tribuo.core;

    provides dev.inarow.internal.agent.AgentMaker.Named with
            dev.inarow.internal.model.ModelAgents;
}
