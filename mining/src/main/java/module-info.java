/** Reads tables, and learns and describes their classes. */
module dev.inarow.mining {
    requires static org.jspecify;
    requires transitive dev.inarow.engine;
    requires de.siegmar.fastcsv;
    requires org.apache.commons.statistics.distribution;
    requires org.apache.commons.statistics.interval;
    requires org.dhatim.fastexcel.reader;

    exports dev.inarow.mining;
}
