package dev.inarow.record;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.notation.Scanner;
import dev.inarow.internal.record.Points;
import dev.inarow.internal.text.Wording;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads Gomocup's two formats, which have no rule and no reliable result, so only the moves count. {@link PsqWriter}
 * describes .psq. The older .rec has no heading: it starts with the two names, and counts its points from 0.
 */
final class PsqReader {
    private static final Pattern HEADING =
            Pattern.compile("(?i)[\\W]*piskvor[a-z]*\\W+([0-9]{1,6}) ?x ?([0-9]{1,6})\\b.*");
    private static final Pattern MOVE = Pattern.compile("(-?[0-9]{1,9}),(-?[0-9]{1,9})(?:,(-?[0-9]{1,18}))?");

    /** A move that a spreadsheet has spoilt, and that must not pass for a comment. */
    private static final Pattern SPREADSHEET_ERROR = Pattern.compile("#[A-Z/0]+[!?]?,[0-9,]+");

    /** The last line of a tournament's game, such as {@code 1,Freestyle1}. */
    private static final Pattern LEAGUE = Pattern.compile("[0-9],\\p{L}{2}.*");

    private final Game game;

    /** The number of the first row and column. */
    private final int origin;

    private final List<Duration> times = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private Position position;
    private boolean pastTheMoves;

    private PsqReader(Game game, int origin) {
        RecordFormat.PSQ.require(game);
        this.game = game;
        this.origin = origin;
        position = game.start();
    }

    /** Each heading starts a game, so files may be joined. */
    static List<Supplier<GameRecord>> games(Game game, String text) {
        List<String> lines = text.lines().toList();
        int[] starts = IntStream.range(0, lines.size())
                .filter(at -> HEADING.matcher(lines.get(at)).matches())
                .toArray();
        if (starts.length == 0) {
            return oldGame(game, lines);
        }
        return IntStream.range(0, starts.length)
                .<Supplier<GameRecord>>mapToObj(at -> () -> new PsqReader(game, 1)
                        .readWithHeading(lines, starts[at], at + 1 < starts.length ? starts[at + 1] : lines.size()))
                .toList();
    }

    /** Returns the game of a .rec file, or none if the first move does not come after just two names. */
    private static List<Supplier<GameRecord>> oldGame(Game game, List<String> lines) {
        int firstMove = (int) lines.stream()
                .takeWhile(line -> !MOVE.matcher(fieldsOf(line)).matches())
                .count();
        List<String> names = lines.subList(0, firstMove).stream()
                .filter(line -> !fieldsOf(line).isEmpty() && !fieldsOf(line).startsWith("#"))
                .map(Scanner::trimmed)
                .toList();
        return firstMove == lines.size() || names.size() != 2
                ? List.of()
                : List.of(() -> new PsqReader(game, 0)
                        .readMoves(lines, firstMove, lines.size())
                        .withNames(names.get(0), names.get(1)));
    }

    private GameRecord readWithHeading(List<String> lines, int from, int to) {
        MatchResult size =
                HEADING.matcher(lines.get(from)).results().findFirst().orElseThrow();
        RecordErrors.requireSize(game, Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
        GameRecord record = readMoves(lines, from + 1, to);
        return names.size() >= 2 ? record.withNames(names.get(0), names.get(1)) : record;
    }

    private GameRecord readMoves(List<String> lines, int from, int to) {
        for (int at = from; at < to; at++) {
            String line = lines.get(at).strip();
            position = RecordErrors.onLine(at + 1, () -> after(line));
        }
        return GameRecord.of(position).withMoveTimes(times);
    }

    /** Puts plain commas between a line's fields, whatever a spreadsheet or an editor made of them. */
    private static String fieldsOf(String line) {
        return String.join(",", Scanner.words(line.replace('\u001a', ' ')));
    }

    private Position after(String line) {
        String fields = fieldsOf(line);
        Matcher move = MOVE.matcher(fields);
        if (SPREADSHEET_ERROR.matcher(fields).matches()) {
            throw new InputException(Wording.quote(line) + " is not a move such as 10,10,0.");
        }
        if (fields.isEmpty() || fields.startsWith("#")) {
            return position;
        }
        if (!move.matches()) {
            noteTrailer(line, fields);
            return position;
        }
        if (pastTheMoves) {
            throw new InputException("A move follows a line that is not one.");
        }
        times.add(Duration.ofMillis(move.group(3) == null ? 0 : Long.parseLong(move.group(3))));
        return position.play(Points.at(
                        game, Integer.parseInt(move.group(1)) - origin, Integer.parseInt(move.group(2)) - origin)
                .orElseThrow(() -> new InputException("Move " + times.size() + " (" + Wording.quote(line)
                        + "): it is off the board." + (origin == 0 ? " A .rec file is usually of mnk:20,20,5." : ""))));
    }

    private void noteTrailer(String line, String fields) {
        boolean league = LEAGUE.matcher(fields).matches();
        if (!pastTheMoves && !league && fields.matches("-?[0-9]+,.*")) {
            throw new InputException(Wording.quote(line) + " is not a move such as 10,10,0.");
        }
        pastTheMoves = true;
        if (!league && !fields.matches("-?[0-9]+")) {
            names.add(line);
        }
    }
}
