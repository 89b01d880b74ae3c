package dev.inarow.server;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.census.Census;
import dev.inarow.internal.formula.Definitions;
import dev.inarow.internal.formula.Formula;
import dev.inarow.internal.formula.FormulaReader;
import dev.inarow.internal.formula.NormalForm;
import dev.inarow.internal.formula.Statement;
import dev.inarow.internal.job.Meter;
import dev.inarow.internal.logic.Answer;
import dev.inarow.internal.logic.Inquiry;
import dev.inarow.internal.notation.SpecReader;
import dev.inarow.internal.odds.Odds;
import dev.inarow.job.Monitor;
import dev.inarow.report.AnswerReport;
import dev.inarow.report.AtlasView;
import dev.inarow.report.CensusReport;
import dev.inarow.report.OddsReport;
import java.util.List;

/** The routes of the atlas, logic and counting. */
final class Laboratory {
    private static final int ENTRIES_OF_A_STRATEGY = 5000;
    private static final int MOST_STATEMENTS = 20;
    private static final long USUAL_SAMPLES = 200_000;

    private Laboratory() {}

    static void atlas(Request request, Desk desk, Reply reply) {
        reply.send(new AtlasView());
    }

    /** The text may hold definitions. Its last other statement is the one asked. */
    static void ask(Request request, Desk desk, Reply reply) {
        Game game = request.game();
        Position position = request.position(game);
        Definitions definitions = new Definitions();
        Statement asked = null;
        List<Statement> statements = FormulaReader.read("the formula", request.required("formula"));
        // Each is written out in full before any budget counts, and can be very large.
        if (statements.size() > MOST_STATEMENTS) {
            throw new InputException(
                    "The server takes up to " + MOST_STATEMENTS + " statements at once. Use 'inarow ask' for more.");
        }
        for (Statement statement : statements) {
            if (statement.isDefinition()) {
                definitions.add(statement);
            } else {
                asked = statement;
            }
        }
        if (asked == null) {
            throw new InputException("There is no statement to answer.");
        }
        Formula formula = definitions.expand(asked);
        Formula normal = request.flag("nnf") ? NormalForm.of(formula) : null;
        Inquiry inquiry = new Inquiry(game, request.budget(), Monitor.NONE, ENTRIES_OF_A_STRATEGY);
        Answer answer = request.flag("count") ? inquiry.count(formula, position, null) : inquiry.ask(formula, position);
        reply.send(new AnswerReport(asked.formula(), normal, request.flag("latex"), null, position, answer));
    }

    static void odds(Request request, Desk desk, Reply reply) {
        int samples =
                request.count("samples", 1, 10_000_000).orElse(USUAL_SAMPLES).intValue();
        Odds odds = new Odds(request.game(), samples, request.seed(), request.budget(), Monitor.NONE);
        reply.sendAll(odds.models(List.of()).stream()
                .map(model -> new OddsReport(model, List.of(), null))
                .toList());
    }

    static void census(Request request, Desk desk, Reply reply) {
        int lastPly = request.count("maxPly", 0, Integer.MAX_VALUE)
                .orElse((long) Integer.MAX_VALUE)
                .intValue();
        Meter meter = new Meter(request.budget(), Monitor.NONE);
        Census census =
                Census.take(SpecReader.read(request.game().spec()), new int[0], lastPly, request.budget(), meter);
        reply.send(new CensusReport(census, meter.elapsed()));
    }
}
