package dev.inarow.internal.dataset;

import dev.inarow.internal.cluster.Cluster;
import dev.inarow.internal.runtime.store.JobFolder;

/** The cluster that lists and labels a data set, the folder for its plies, and the memory for each of its threads. */
public record ClusterOptions(Cluster cluster, JobFolder plies, long memory) {}
