package dev.inarow.server;

import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.census.Census;
import dev.inarow.internal.odds.Odds;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.report.AtlasView;
import dev.inarow.report.CensusReport;
import dev.inarow.report.OddsReport;
import java.util.List;

/** The routes of the atlas, odds and the census. */
final class CountingRoutes {
    private static final long DEFAULT_SAMPLES = 200_000;

    private CountingRoutes() {}

    static void atlas(Request request, SolverCache desk, Reply reply) {
        reply.send(new AtlasView());
    }

    static void odds(Request request, SolverCache desk, Reply reply) {
        int samples =
                request.count("samples", 1, 10_000_000).orElse(DEFAULT_SAMPLES).intValue();
        Odds odds = new Odds(request.game(), samples, request.seed(), request.budget(), reply.monitor());
        reply.sendAll(odds.models(List.of()).stream()
                .map(model -> new OddsReport(model, List.of(), null))
                .toList());
    }

    static void census(Request request, SolverCache desk, Reply reply) {
        int lastPly = request.count("maxPly", 0, Integer.MAX_VALUE)
                .orElse((long) Integer.MAX_VALUE)
                .intValue();
        BudgetMeter meter = new BudgetMeter(request.budget(), reply.monitor());
        Census census =
                Census.take(Bridge.rulesOf(request.game()), MoveSequence.EMPTY_BOARD, lastPly, request.budget(), meter);
        reply.send(new CensusReport(census, meter.elapsed()));
    }
}
