package dev.inarow.cli;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.arena.match.MatchFile;
import dev.inarow.internal.arena.match.Openings;
import dev.inarow.internal.arena.match.Sprt;
import dev.inarow.internal.arena.match.Standings;
import dev.inarow.internal.arena.match.Tournament;
import dev.inarow.internal.arena.match.TournamentPlan;
import dev.inarow.internal.record.OpeningLine;
import dev.inarow.internal.text.Wording;
import dev.inarow.job.Budget;
import dev.inarow.play.Agents;
import dev.inarow.record.GameRecord;
import dev.inarow.record.RecordFormat;
import dev.inarow.report.MatchReport;
import dev.inarow.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Play agents against each other, and estimate the difference in Elo.",
            "Each opening is played with both colours, and more than two agents play a round robin. Ctrl-C prints the standing.",
            "With --save FILE.sgf, the same command goes on after any stop."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  inarow match connect4 mcts alphabeta --games 20 --time 50ms --opening-plies 2",
            "  inarow match gomoku engine gomocup:./pbrain-other --openings list.txt --save games.sgf",
            "  inarow match ultimate,tiebreak engine codingame:./bot --time 100ms --first-time 1s",
            "  inarow match qubic engine,level=4 engine,level=3 --sprt 0,50 --opening-plies 2"
        })
final class MatchCommand implements Subcommand {
    private static final long DEFAULT_GAMES = 10;
    private static final long DEFAULT_GAMES_FOR_SPRT = 20_000;

    @Parameters(index = "0", paramLabel = "GAME", description = GameNames.HELP, completionCandidates = GameNames.class)
    private String spec = "";

    @Parameters(
            index = "1..*",
            arity = "2..*",
            paramLabel = "AGENT",
            description = "Such as random, engine,level=3, gomocup:COMMAND, codingame:COMMAND or connect6:COMMAND.")
    private List<String> agents = new ArrayList<>();

    @Option(
            names = "--games",
            paramLabel = "N",
            converter = Quantities.Count.class,
            description = "Games for each two agents (default: 10, or up to 20k with --sprt).")
    private @Nullable Long games;

    @Option(names = "--openings", paramLabel = "FILE", description = "An opening a line: moves, or Gomocup's offsets.")
    private @Nullable Path openingFile;

    @Option(names = "--opening-plies", paramLabel = "N", description = "Add this many random moves to each opening.")
    private int openingPlies;

    @Option(
            names = "--sprt",
            paramLabel = "ELO0,ELO1",
            description = "Stop once it is clear which of these leads the first agent has.")
    private @Nullable String sprt;

    @Option(
            names = "--save",
            paramLabel = "FILE|FOLDER",
            description =
                    "Save the games as they end: to FILE.sgf, as FILE-0001.psq and so on, or in a folder as both.")
    private @Nullable Path save;

    @Option(names = "--concurrency", paramLabel = "N", description = "Games at once (default: 1).")
    private int concurrency = 1;

    @Option(
            names = "--first-time",
            paramLabel = "TIME",
            converter = Quantities.Time.class,
            description = "Time for each player's first turn of a game, in place of --time.")
    private @Nullable Duration firstTime;

    @Mixin
    private final TurnOptions turn = TurnOptions.onOneThread();

    @Mixin
    private final Output output;

    private final Terminal terminal;

    MatchCommand(Terminal terminal) {
        this.terminal = terminal;
        output = new Output(terminal);
    }

    @Override
    public ExitCode run() {
        Game game = Game.of(spec);
        TournamentPlan plan = plan(game);
        List<Position> listed = openingFile == null
                ? List.of()
                : PositionFile.read(terminal, openingFile, line -> OpeningLine.read(game, line.whole()));
        Openings openings = new Openings(game, listed, openingPlies, turn.seed());
        if (save != null && !Files.isDirectory(save) && RecordFormat.of(save).equals(Optional.of(RecordFormat.SGF))) {
            Path file = save;
            return terminal.finishing(() -> playInto(file, game, plan, openings, terms(plan, listed)));
        }
        Consumer<GameRecord> saver = save == null ? record -> {} : new GameArchive(save, game, plan.totalGames())::add;
        return terminal.finishing(() -> play(tournament(plan, openings, saver)));
    }

    /** Goes on from the games that the file holds. */
    private ExitCode playInto(Path file, Game game, TournamentPlan plan, Openings openings, String terms) {
        try (MatchFile games = new MatchFile(file, game)) {
            Tournament tournament = tournament(plan, openings, record -> {
                try {
                    games.add(record);
                } catch (IOException failure) {
                    throw FileProblems.cannot("write", file, failure);
                }
            });
            games.claim(terms, tournament::recall);
            if (tournament.standings().games() > 0) {
                terminal.tell("Going on after the "
                        + Wording.count(tournament.standings().games(), "game") + " in " + file + ".");
            }
            ExitCode code = play(tournament);
            if (tournament.standings().isComplete()) {
                games.finish();
            }
            return code;
        } catch (IOException failure) {
            throw FileProblems.cannot("write", file, failure);
        }
    }

    /** Words all that bears on the results, but for the number of games at once. */
    private String terms(TournamentPlan plan, List<Position> listed) {
        Budget budget = plan.budget();
        return String.join(" ", agents) + " --games " + plan.games() + " --seed " + plan.seed()
                + " --opening-plies " + openingPlies
                + (listed.isEmpty()
                        ? ""
                        : " --openings #"
                                + Integer.toHexString(listed.toString().hashCode()))
                + plan.sprt()
                        .map(test -> " --sprt " + test.elo0() + "," + test.elo1())
                        .orElse("")
                + budget.time().map(time -> " --time " + time.toMillis() + "ms").orElse("")
                + (firstTime == null ? "" : " --first-time " + firstTime.toMillis() + "ms")
                + (budget.nodes().isEmpty() ? "" : " --nodes " + budget.nodes().getAsLong())
                + " --memory " + (budget.memory() >> 20) + "m --threads " + budget.threads();
    }

    private Tournament tournament(TournamentPlan plan, Openings openings, Consumer<GameRecord> saver) {
        return new Tournament(plan, openings, played -> {
            GameRecord record = played.record();
            record.forfeitedBy()
                    .ifPresent(loser ->
                            terminal.tell("Forfeit in game " + record.number() + ": " + record.forfeitReason()));
            saver.accept(record);
        });
    }

    private ExitCode play(Tournament tournament) {
        Standings standings = tournament.standings();
        try {
            tournament.play(terminal.monitor());
        } catch (InputException refusal) {
            if (standings.games() > 0) {
                output.print(new MatchReport(standings));
                terminal.flush();
            }
            throw refusal;
        }
        output.print(new MatchReport(standings));
        return ExitCode.answeredIf(standings.isComplete());
    }

    private TournamentPlan plan(Game game) {
        List<TournamentPlan.Entrant> entrants = new ArrayList<>();
        for (String agent : agents) {
            Agents.of(agent, game).close();
            String name = Wording.plain(agent)
                    + (Collections.frequency(agents, agent) > 1 ? " #" + (entrants.size() + 1) : "");
            entrants.add(new TournamentPlan.Entrant(name, seed -> Agents.of(agent, game, seed)));
        }
        Budget budget = turn.budget();
        return new TournamentPlan(
                entrants,
                games != null ? games : sprt == null ? DEFAULT_GAMES : DEFAULT_GAMES_FOR_SPRT,
                budget,
                firstTime == null ? budget : budget.withTime(firstTime),
                concurrency,
                turn.seed(),
                Optional.ofNullable(sprt).map(MatchCommand::readSprt));
    }

    private static Sprt readSprt(String text) {
        String number = " *([-+]?[0-9]{1,9}(?:\\.[0-9]{1,9})?) *";
        Matcher bounds = Pattern.compile(number + "," + number).matcher(text);
        if (!bounds.matches()) {
            throw new InputException(
                    "--sprt takes two leads in Elo, such as 0,20, and not " + Wording.quote(text) + ".");
        }
        return new Sprt(Double.parseDouble(bounds.group(1)), Double.parseDouble(bounds.group(2)));
    }
}
