package dev.inarow.internal.arena.agents;

import dev.inarow.agent.Choice;
import dev.inarow.job.Monitor;
import java.time.Duration;

/** A monitor that also limits and follows iterative deepening. To an agent that has no depth it is a plain monitor. */
public interface DeepeningMonitor extends Monitor {
    /** Returns the last depth to search, in plies. */
    int maxDepth();

    /**
     * Returns how much longer than its budget a search may take if the move is hard. It is above zero only on a match clock,
     * which also keeps the time that an easy move leaves.
     */
    Duration spareTime();

    /** Hears the best line of each depth as it is finished, on the thread that asked the agent. */
    void onDepthFinished(Choice soFar);
}
