package dev.inarow.bench;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "load",
        description = "Time judge on a running 'inarow serve', while other clients ask for solves that cannot finish.")
final class ServerLoad implements Callable<Integer> {
    private static final String ENDLESS = "{\"game\": \"ultimate\", \"time\": 5}";
    private static final String QUICK = "{\"game\": \"gomoku\", \"moves\": \"h8 i9 h9 h7 i8\"}";

    @Parameters(paramLabel = "ADDRESS", description = "As serve printed it.")
    private String address = "";

    @Option(
            names = "--clients",
            paramLabel = "N",
            description = "Each asks again 100 ms after its answer (default: ${DEFAULT-VALUE}).")
    private int clients = 50;

    @Option(names = "--seconds", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    private int seconds = 30;

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    @Override
    public Integer call() throws IOException, InterruptedException {
        post("judge", QUICK);
        Map<Integer, Integer> statuses = new ConcurrentHashMap<>();
        ExecutorService crowd = Executors.newFixedThreadPool(clients);
        for (int client = 0; client < clients; client++) {
            var unused = crowd.submit(() -> {
                while (true) {
                    statuses.merge(post("solve", ENDLESS), 1, Integer::sum);
                    Thread.sleep(100);
                }
            });
        }
        List<Double> millis = new ArrayList<>();
        for (long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
                System.nanoTime() - end < 0;
                Thread.sleep(20)) {
            long start = System.nanoTime();
            if (post("judge", QUICK) != 200) {
                throw new IOException("The server refused to judge.");
            }
            millis.add((System.nanoTime() - start) / 1e6);
        }
        crowd.shutdownNow();
        Collections.sort(millis);
        System.out.printf(
                "%,d judged: median %.1f ms, 99th percentile %.1f ms, slowest %.1f ms. Solves by status: %s%n",
                millis.size(),
                millis.get(millis.size() / 2),
                millis.get(millis.size() * 99 / 100),
                millis.get(millis.size() - 1),
                new TreeMap<>(statuses));
        return 0;
    }

    private int post(String route, String body) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(address).resolve("/api/v1/" + route))
                .POST(HttpRequest.BodyPublishers.ofString(body))
                .build();
        return http.send(request, HttpResponse.BodyHandlers.discarding()).statusCode();
    }
}
