/** Reads tables, and learns and describes their classes. */
module dev.inarow.mining {
    requires static org.jspecify;
    requires com.oracle.labs.mlrg.olcut;
    requires de.siegmar.fastcsv;
    requires dev.inarow.engine;
    requires java.logging;
    requires org.apache.commons.statistics.distribution;
    requires org.apache.commons.statistics.interval;
    requires org.dhatim.fastexcel.reader;
    requires org.tribuo.classification.core;
    requires org.tribuo.classification.dtree;
    requires org.tribuo.common.tree;
    requires org.tribuo.core;
}
