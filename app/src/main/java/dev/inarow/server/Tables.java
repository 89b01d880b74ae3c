package dev.inarow.server;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.dataset.Dataset;
import dev.inarow.internal.dataset.Format;
import dev.inarow.internal.dataset.Label;
import dev.inarow.internal.dataset.Selection;
import dev.inarow.internal.job.Meter;
import dev.inarow.internal.mine.Examples;
import dev.inarow.internal.mine.Findings;
import dev.inarow.internal.mine.Learner;
import dev.inarow.internal.mine.Plan;
import dev.inarow.internal.mine.Roles;
import dev.inarow.internal.notation.SpecReader;
import dev.inarow.internal.notation.Wording;
import dev.inarow.internal.table.Table;
import dev.inarow.internal.table.Warnings;
import dev.inarow.job.Monitor;
import dev.inarow.report.MiningReport;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipInputStream;

/** The routes that make and mine tables. Mining cannot be broken off, so the size of its table bounds its time and memory. */
final class Tables {
    private static final int MOST_LETTERS = 900_000;
    private static final int MOST_UNPACKED_BYTES = 8 << 20;
    private static final long MOST_VALUES = 400_000;
    private static final long MOST_VALUES_FOR_SLOW_LEARNERS = 30_000;
    private static final int TREES = 20;

    private Tables() {}

    static void dataset(Request request, Desk desk, Reply reply) {
        Rules rules = SpecReader.read(request.game().spec());
        boolean finalOnly = request.flag("final");
        Selection selection = new Selection(
                finalOnly,
                request.count("ply", 0, rules.grid().size()).map(Long::intValue).orElse(Selection.ANY_PLY),
                request.flag("noThreats"),
                request.flag("distinct"),
                request.count("sample", 1, MOST_LETTERS).map(Long::intValue).orElse(Selection.ALL),
                request.seed());
        Dataset dataset = new Dataset(
                rules, selection, request.choice("label", finalOnly ? Label.RESULT : Label.VALUE), Format.CSV);
        StringBuilder table = new StringBuilder();
        Consumer<String> rows = line -> {
            if (table.append(line).append('\n').length() > MOST_LETTERS) {
                throw new InputException(
                        "This table would be too large to send. Ask for a smaller sample, or use 'inarow dataset'.");
            }
        };
        if (!dataset.write(0, rows, notice -> {}, request.budget(), new Meter(request.budget(), Monitor.NONE))
                .complete()) {
            throw new Refusal(
                    422,
                    "The table was not finished in the time and memory allowed. Ask for an earlier ply, or a smaller game.");
        }
        reply.sendFile("positions.csv", table.toString().getBytes(StandardCharsets.UTF_8));
    }

    static void mine(Request request, Desk desk, Reply reply) {
        long started = System.nanoTime();
        byte[] file = request.flag("base64")
                ? decoded(request.required("table"))
                : request.required("table").getBytes(StandardCharsets.UTF_8);
        refuseIfItSwells(file);
        Learner learner = request.choice("learner", Learner.TREE);
        Warnings warnings = new Warnings();
        Table table = Table.read(file, Table.Hints.NONE, warnings);
        long most = learner == Learner.TREE ? MOST_VALUES : MOST_VALUES_FOR_SLOW_LEARNERS;
        if ((long) table.lines().size() * table.columns().size() > most) {
            throw new InputException("With this learner the server mines up to " + Wording.count(most, "value")
                    + ". Use 'inarow mine' for more.");
        }
        Examples examples = new Roles(request.text("class").orElse(null), List.of(), null).from(table, warnings);
        Findings findings =
                Findings.of(examples, new Plan(learner, null, null, false, request.seed(), TREES, 0.8), warnings);
        reply.send(new MiningReport(findings, false, Duration.ofNanos(System.nanoTime() - started)));
    }

    private static byte[] decoded(String text) {
        try {
            return Base64.getDecoder().decode(text);
        } catch (IllegalArgumentException mistake) {
            throw new InputException("The field table is not in base 64.", mistake);
        }
    }

    /** A small packed file can hold a huge one, and that can be packed again. */
    private static void refuseIfItSwells(byte[] file) {
        try {
            boolean gzipped = file.length > 1 && file[0] == 0x1f && file[1] == (byte) 0x8b;
            byte[] bytes = gzipped
                    ? new GZIPInputStream(new ByteArrayInputStream(file)).readNBytes(MOST_UNPACKED_BYTES + 1)
                    : file;
            long size = bytes.length;
            try (ZipInputStream workbook = new ZipInputStream(new ByteArrayInputStream(bytes))) {
                while (size <= MOST_UNPACKED_BYTES && workbook.getNextEntry() != null) {
                    size += workbook.readNBytes(MOST_UNPACKED_BYTES).length;
                }
            }
            if (size > MOST_UNPACKED_BYTES) {
                throw new Refusal(
                        413, "Unpacked, the table is larger than the limit of 8 MiB. Use 'inarow mine' for it.");
            }
        } catch (IOException | IllegalArgumentException damage) {
            throw new InputException("The packed file is damaged or cut short.", damage);
        }
    }
}
