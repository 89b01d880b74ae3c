package dev.inarow.cli;

import dev.inarow.play.Agents;
import java.util.Iterator;

/** What the help lists, and a shell offers, for an AGENT. */
final class AgentNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
        return Agents.names().iterator();
    }
}
