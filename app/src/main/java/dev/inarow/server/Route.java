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

    private static final String POSITION = "game moves board ";
    private static final String BUDGET = "time nodes memory";

    /** Quick routes have a lane of their own, so that searches cannot hold them up. */
    enum Pace {
        QUICK,
        SLOW
    }

    interface Work {
        void answer(Request request, Desk desk, Reply reply) throws IOException;
    }

    static List<Route> all() {
        Lessons lessons = new Lessons();
        return List.of(
                new Route("games", Pace.QUICK, List.of(), Refereeing::games),
                post("judge", Pace.QUICK, POSITION, Refereeing::judge),
                post("board", Pace.QUICK, POSITION + "record", Refereeing::board),
                post("record", Pace.QUICK, POSITION + "format", Refereeing::record),
                post("solve", Pace.SLOW, POSITION + "distance each noBook " + BUDGET, Searching::solve),
                post("proof", Pace.SLOW, POSITION + BUDGET, Searching::proof),
                post("move", Pace.SLOW, POSITION + "agent seed " + BUDGET, Searching::move),
                post("analysis", Pace.SLOW, POSITION + BUDGET, Searching::analysis),
                post("review", Pace.SLOW, POSITION + "time memory", Searching::review),
                new Route("atlas", Pace.QUICK, List.of(), Laboratory::atlas),
                post("ask", Pace.SLOW, POSITION + "formula count nnf latex " + BUDGET, Laboratory::ask),
                post("odds", Pace.SLOW, "game samples seed time memory", Laboratory::odds),
                post("census", Pace.SLOW, "game maxPly time memory", Laboratory::census),
                post(
                        "dataset",
                        Pace.SLOW,
                        "game final ply noThreats distinct sample seed label time memory",
                        Tables::dataset),
                post("mine", Pace.SLOW, "table base64 learner class seed", Tables::mine),
                post("train", Pace.SLOW, "game algo games seed time memory", lessons::train),
                post("learned", Pace.SLOW, POSITION + "model sims seed time", lessons::move));
    }

    private static Route post(String name, Pace pace, String fields, Work work) {
        return new Route(name, pace, List.of(fields.strip().split(" ", -1)), work);
    }

    boolean takesBody() {
        return !fields.isEmpty();
    }
}
