package dev.inarow.internal.spark;

import dev.inarow.input.InputException;
import dev.inarow.internal.text.Wording;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A master's address, as Spark writes it. */
record Master(String address) {
    private static final String STANDALONE = "spark://";
    private static final Pattern HOST_AND_PORT = Pattern.compile("([^/\\s]+):(\\d{1,5})");
    private static final int MAX_QUOTE_LENGTH = 200;
    private static final int MAX_PORT = 65_535;
    private static final int MILLIS_TO_CONNECT = 10_000;

    Master {
        if (!address.matches("local(\\[([1-9]\\d{0,3}|\\*)(,\\s*\\d+)?])?|yarn|(spark|k8s)://.+")) {
            throw noMaster(address);
        }
    }

    private static InputException noMaster(String address) {
        return new InputException(Wording.quote(address, MAX_QUOTE_LENGTH)
                + " is no Spark master. Write local[N], local[*], spark://HOST:PORT, yarn or k8s://URL.");
    }

    boolean isLocal() {
        return address.startsWith("local");
    }

    boolean isStandalone() {
        return address.startsWith(STANDALONE);
    }

    boolean isOnLoopback() {
        return isLocal() || address.matches(STANDALONE + "(localhost|127\\.0\\.0\\.1):\\d+");
    }

    /** Fails at once where nothing listens at a standalone master's address, or at any of its standbys'. */
    void requireReachable() {
        List<InetSocketAddress> places = standaloneAddresses();
        String reason = "";
        for (InetSocketAddress place : places) {
            try (Socket socket = new Socket()) {
                socket.connect(place, MILLIS_TO_CONNECT / places.size());
                return;
            } catch (UnknownHostException unknown) {
                reason = "there is no host " + place.getHostString();
            } catch (IOException failure) {
                reason = String.valueOf(failure.getMessage());
            }
        }
        if (!places.isEmpty()) {
            throw unreachable(reason);
        }
    }

    private List<InetSocketAddress> standaloneAddresses() {
        List<InetSocketAddress> places = new ArrayList<>();
        for (String place :
                isStandalone() ? address.substring(STANDALONE.length()).split(",", -1) : new String[0]) {
            Matcher parts = HOST_AND_PORT.matcher(place);
            if (!parts.matches() || Integer.parseInt(parts.group(2)) > MAX_PORT) {
                throw noMaster(address);
            }
            places.add(new InetSocketAddress(parts.group(1), Integer.parseInt(parts.group(2))));
        }
        return places;
    }

    InputException unreachable(String reason) {
        return new InputException("Cannot reach the Spark master at " + address + ": " + reason
                + ". Check the address and that it is running, or try --spark 'local[*]'.");
    }
}
