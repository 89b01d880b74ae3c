package dev.inarow.internal.arena.protocol;

import dev.inarow.agent.Agent;
import dev.inarow.game.Game;
import dev.inarow.job.Budget;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.time.Duration;
import java.util.function.Function;

/** Makes an agent into an engine that another program can run. */
public final class Brain {
    public enum Protocol {
        GOMOCUP("gomoku"),
        CODINGAME("ultimate,tiebreak"),
        CONNECT6("connect6");

        private final String spec;

        Protocol(String spec) {
            this.spec = spec;
        }

        public Game usualGame() {
            return Game.of(spec);
        }
    }

    private final Function<Game, Agent> agents;
    private final Budget budget;
    private final String version;

    public Brain(Function<Game, Agent> agents, Budget budget, String version) {
        this.agents = agents;
        this.budget = budget;
        this.version = version;
    }

    /**
     * Answers until the manager says to stop, or the input ends.
     *
     * @param age how long this process has run, which is on the clock
     */
    public void serve(Protocol protocol, InputStream in, Writer out, Duration age) throws IOException {
        ManagerConnection manager = new ManagerConnection(in, out, age);
        try (TimedAgent thinker = new TimedAgent(agents, budget)) {
            switch (protocol) {
                case GOMOCUP -> new GomocupBrain(manager, thinker, version).serve();
                case CODINGAME -> new CodinGameBrain(manager, thinker, protocol.usualGame()).serve();
                case CONNECT6 -> new Connect6Brain(manager, thinker, version).serve();
            }
        }
    }
}
