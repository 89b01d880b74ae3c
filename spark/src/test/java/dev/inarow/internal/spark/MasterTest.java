package dev.inarow.internal.spark;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.inarow.input.InputException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class MasterTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"", "2", "local2", "local[0]", "127.0.0.1:7077", "spark://127.0.0.1", "spark://127.0.0.1:99999"})
    void aBadAddressIsNamed(String address) {
        assertThatThrownBy(() -> new SparkConnector().connect(address, notice -> {}))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("'" + address + "' is no Spark master.");
    }

    @Test
    void aClosedPortIsNamed() throws IOException {
        String address;
        try (ServerSocket soonClosed = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            address = "spark://127.0.0.1:" + soonClosed.getLocalPort();
        }
        assertThatThrownBy(() -> new SparkConnector().connect(address, notice -> {}))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("Cannot reach the Spark master at " + address);
    }
}
