package dev.inarow.server;

import io.javalin.http.Context;
import java.io.IOException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;

/**
 * Tells whether the client of a request is still there. Jetty does not read a connection while its request is being
 * answered, so it would notice only when the answer is written.
 */
final class ClientConnection {
    private static final long NANOS_BETWEEN_LOOKS = TimeUnit.MILLISECONDS.toNanos(100);

    private final SocketChannel socket;
    private volatile long lastLook = System.nanoTime();
    private volatile boolean closed;

    ClientConnection(Context context) {
        socket = (SocketChannel) ServletContextRequest.getServletContextRequest(context.req())
                .getConnectionMetaData()
                .getConnection()
                .getEndPoint()
                .getTransport();
    }

    /** Cheap enough for a search to ask as often as it likes. The request's body must have been read. */
    boolean isClosed() {
        if (!closed && System.nanoTime() - lastLook >= NANOS_BETWEEN_LOOKS) {
            lastLook = System.nanoTime();
            if (isAtEnd()) {
                closed = true;
            }
        }
        return closed;
    }

    /** A socket that is ready to be read, with nothing in it, has ended. This takes no byte of a next request. */
    private boolean isAtEnd() {
        try (Selector selector = Selector.open()) {
            socket.register(selector, SelectionKey.OP_READ);
            return selector.selectNow() > 0 && socket.socket().getInputStream().available() == 0;
        } catch (IOException broken) {
            return true;
        }
    }
}
