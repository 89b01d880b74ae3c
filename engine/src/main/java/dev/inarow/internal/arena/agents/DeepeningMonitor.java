package dev.inarow.internal.arena.agents;

import dev.inarow.agent.Choice;
import dev.inarow.job.Monitor;

/** A monitor that also limits and follows iterative deepening. To an agent that has no depth it is a plain monitor. */
public interface DeepeningMonitor extends Monitor {
    /** Returns the last depth to search, in plies. */
    int maxDepth();

    /** Hears the best line of each depth as it is finished, on the thread that asked the agent. */
    void onDepthFinished(Choice soFar);
}
