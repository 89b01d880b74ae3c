package dev.inarow.server;

import dev.inarow.input.InputException;
import dev.inarow.internal.mining.analysis.ClassifierKind;
import dev.inarow.internal.mining.analysis.Examples;
import dev.inarow.internal.mining.analysis.Findings;
import dev.inarow.internal.mining.analysis.MiningPlan;
import dev.inarow.internal.mining.analysis.Roles;
import dev.inarow.internal.mining.table.Table;
import dev.inarow.internal.mining.table.Warnings;
import dev.inarow.internal.text.Wording;
import dev.inarow.report.MiningReport;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipInputStream;

/** The route that mines a table. Mining cannot be broken off, so the size of its table bounds its time and memory. */
final class MiningRoutes {
    private static final int MAX_UNPACKED_BYTES = 8 << 20;
    private static final long MAX_VALUES = 400_000;
    private static final long MAX_VALUES_FOR_SLOW_LEARNERS = 30_000;
    private static final int TREES = 20;

    private MiningRoutes() {}

    static void mine(Request request, SolverCache desk, Reply reply) {
        long started = System.nanoTime();
        byte[] file = request.flag("base64")
                ? decoded(request.required("table"))
                : request.required("table").getBytes(StandardCharsets.UTF_8);
        refuseIfItSwells(file);
        ClassifierKind learner = request.choice("learner", ClassifierKind.TREE);
        Warnings warnings = new Warnings();
        Table table = Table.read(file, Table.Hints.NONE, warnings);
        long most = learner == ClassifierKind.TREE ? MAX_VALUES : MAX_VALUES_FOR_SLOW_LEARNERS;
        if ((long) table.lines().size() * table.columns().size() > most) {
            throw new InputException("With this learner the server mines up to " + Wording.count(most, "value")
                    + ". Use 'inarow mine' for more.");
        }
        Examples examples = new Roles(request.text("class").orElse(null), List.of(), null).from(table, warnings);
        Findings findings =
                Findings.of(examples, new MiningPlan(learner, null, null, false, request.seed(), TREES, 0.8), warnings);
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
                    ? new GZIPInputStream(new ByteArrayInputStream(file)).readNBytes(MAX_UNPACKED_BYTES + 1)
                    : file;
            long size = bytes.length;
            try (ZipInputStream workbook = new ZipInputStream(new ByteArrayInputStream(bytes))) {
                while (size <= MAX_UNPACKED_BYTES && workbook.getNextEntry() != null) {
                    size += workbook.readNBytes(MAX_UNPACKED_BYTES).length;
                }
            }
            if (size > MAX_UNPACKED_BYTES) {
                throw new Refusal(
                        413, "Unpacked, the table is larger than the limit of 8 MiB. Use 'inarow mine' for it.");
            }
        } catch (IOException | IllegalArgumentException damage) {
            throw new InputException("The packed file is damaged or cut short.", damage);
        }
    }
}
