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

/** Reads what {@link PsqWriter} describes. The format has no rule and no reliable result, so only the moves count. */
final class PsqReader {
    private static final Pattern HEADING =
            Pattern.compile("(?i)[\\W]*piskvor[a-z]*\\W+([0-9]{1,6}) ?x ?([0-9]{1,6})\\b.*");
    private static final Pattern MOVE = Pattern.compile("(-?[0-9]{1,9}),(-?[0-9]{1,9})(?:,(-?[0-9]{1,18}))?");

    /** The last line of a tournament's game, such as {@code 1,Freestyle1}. */
    private static final Pattern LEAGUE = Pattern.compile("[0-9],\\p{L}{2}.*");

    private final Game game;
    private final List<Duration> times = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private Position position;
    private boolean pastTheMoves;

    private PsqReader(Game game) {
        this.game = game;
        position = game.start();
    }

    /** Each heading starts a game, so files may be joined. */
    static List<Supplier<GameRecord>> games(Game game, String text) {
        List<String> lines = text.lines().toList();
        int[] starts = IntStream.range(0, lines.size())
                .filter(at -> HEADING.matcher(lines.get(at)).matches())
                .toArray();
        return IntStream.range(0, starts.length)
                .<Supplier<GameRecord>>mapToObj(at -> () -> new PsqReader(game)
                        .read(lines, starts[at], at + 1 < starts.length ? starts[at + 1] : lines.size()))
                .toList();
    }

    private GameRecord read(List<String> lines, int from, int to) {
        RecordFormat.PSQ.require(game);
        MatchResult size =
                HEADING.matcher(lines.get(from)).results().findFirst().orElseThrow();
        RecordErrors.requireSize(game, Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
        for (int at = from + 1; at < to; at++) {
            String line = lines.get(at).strip();
            position = RecordErrors.onLine(at + 1, () -> after(line));
        }
        GameRecord record = GameRecord.of(position).withMoveTimes(times);
        return names.size() >= 2 ? record.withNames(names.get(0), names.get(1)) : record;
    }

    private Position after(String line) {
        String fields = String.join(",", Scanner.words(line.replace('\u001a', ' ')));
        Matcher move = MOVE.matcher(fields);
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
        return position.play(Points.at(game, Integer.parseInt(move.group(1)) - 1, Integer.parseInt(move.group(2)) - 1)
                .orElseThrow(() -> new InputException(
                        "Move " + times.size() + " (" + Wording.quote(line) + "): it is off the board.")));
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
