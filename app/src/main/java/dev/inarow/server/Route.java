package dev.inarow.server;

import java.io.IOException;
import java.util.List;

/**
 * One route of the API. {@code openapi.json} describes them all, and a test holds it to this list.
 *
 * @param fields those that a request may have; none for a route that is fetched with GET
 */
record Route(String name, Pace pace, List<String> fields, Work work) {
    static final String PREFIX = "/api/v1/";

    private static final String POSITION = "game moves board toMove columnsFrom ";
    private static final String BUDGET = "time nodes memory";

    /** Quick routes have a limiter of their own, so that searches cannot hold them up. */
    enum Pace {
        QUICK,
        SLOW,
        /** Slow, and answered by a line of JSON at a time. */
        STREAMED
    }

    interface Work {
        void answer(Request request, SolverCache solvers, Reply reply) throws IOException;
    }

    static List<Route> all() {
        TrainingRoutes training = new TrainingRoutes();
        return List.of(
                new Route("games", Pace.QUICK, List.of(), RefereeRoutes::games),
                post("judge", Pace.QUICK, POSITION, RefereeRoutes::judge),
                post("board", Pace.QUICK, POSITION + "record", RefereeRoutes::board),
                post("record", Pace.QUICK, POSITION + "format", RefereeRoutes::record),
                post("solve", Pace.SLOW, POSITION + "distance each line by noBook " + BUDGET, SolveRoutes::solve),
                post("proof", Pace.SLOW, POSITION + BUDGET, SolveRoutes::proof),
                post("explain", Pace.SLOW, POSITION + BUDGET + " side", SolveRoutes::explain),
                post("move", Pace.SLOW, POSITION + "agent top seed " + BUDGET, PlayRoutes::move),
                post("analysis", Pace.STREAMED, POSITION + BUDGET, PlayRoutes::analysis),
                post("review", Pace.STREAMED, POSITION + "time memory", PlayRoutes::review),
                new Route("atlas", Pace.QUICK, List.of(), CountingRoutes::atlas),
                post("ask", Pace.SLOW, POSITION + "formula count nnf latex " + BUDGET, LogicRoutes::ask),
                post("odds", Pace.SLOW, "game samples seed time memory", CountingRoutes::odds),
                post("census", Pace.SLOW, "game maxPly time memory", CountingRoutes::census),
                post(
                        "dataset",
                        Pace.SLOW,
                        "game final ply noThreats distinct sample seed label time memory",
                        DatasetRoutes::dataset),
                post("mine", Pace.SLOW, "table base64 learner class seed time", MiningRoutes::mine),
                post("train", Pace.STREAMED, "game algo games seed time memory", training::train),
                post("learned", Pace.SLOW, POSITION + "model sims seed time", training::move));
    }

    private static Route post(String name, Pace pace, String fields, Work work) {
        return new Route(name, pace, List.of(fields.strip().split(" ", -1)), work);
    }

    boolean takesBody() {
        return !fields.isEmpty();
    }
}
