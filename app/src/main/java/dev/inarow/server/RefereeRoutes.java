package dev.inarow.server;

import dev.inarow.batch.Positions;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.record.GameRecord;
import dev.inarow.record.RecordFormat;
import dev.inarow.record.RecordReader;
import dev.inarow.report.BoardView;
import dev.inarow.report.GameReport;
import dev.inarow.report.Judgement;
import java.nio.charset.StandardCharsets;

/** The routes that need no search. */
final class RefereeRoutes {
    private RefereeRoutes() {}

    static void games(Request request, SolverCache solvers, Reply reply) {
        reply.sendAll(Game.names().stream().map(Game::of).map(GameReport::new).toList());
    }

    static void judge(Request request, SolverCache solvers, Reply reply) {
        reply.send(new Judgement(request.position(request.anyGame()), false));
    }

    static void board(Request request, SolverCache solvers, Reply reply) {
        Game game = request.game();
        reply.send(new BoardView(
                request.text("record").map(text -> firstGameOf(text, game)).orElseGet(() -> request.position(game))));
    }

    static void record(Request request, SolverCache solvers, Reply reply) {
        RecordFormat format = request.choice("format", RecordFormat.SGF);
        Game game = request.anyGame();
        int madeUpMoves = format == RecordFormat.SGF ? request.madeUpMoves(game) : 0;
        String text = format.write(GameRecord.of(Positions.withSetUpFor(request.position(game), madeUpMoves)));
        reply.sendFile("game" + format.extension(), text.getBytes(StandardCharsets.UTF_8));
    }

    private static Position firstGameOf(String record, Game usual) {
        return Positions.fromEmptyBoard(RecordReader.of(Request.searchable(RecordReader.gameOf(record, usual)), record)
                .next()
                .position());
    }
}
