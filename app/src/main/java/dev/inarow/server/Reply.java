package dev.inarow.server;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.job.Monitor;
import dev.inarow.job.Progress;
import dev.inarow.report.Fields;
import io.javalin.http.Context;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Answers one request: with one object, a list, a file, or a stream of objects, a line each. */
final class Reply {
    private static final JsonFactory JSON = new JsonFactory();

    private final Context context;
    private final ClientConnection client;
    private final boolean isStream;
    private boolean streaming;
    private volatile boolean writeFailed;

    Reply(Context context) {
        this(context, false);
    }

    /** The reply of a route that streams sends an empty line now and then, so that its client does not time out. */
    Reply(Context context, boolean isStream) {
        this.context = context;
        this.isStream = isStream;
        client = new ClientConnection(context);
    }

    void send(Fields object) {
        context.contentType("application/json").result(bytesOf(List.of(object), false));
    }

    void sendAll(List<? extends Fields> objects) {
        context.contentType("application/json").result(bytesOf(objects, true));
    }

    void sendFile(String name, byte[] bytes) {
        context.header("Content-Disposition", "attachment; filename=\"" + name + "\"")
                .contentType("application/octet-stream")
                .result(bytes);
    }

    void stream(Fields object) {
        write(bytesOf(List.of(object), false));
    }

    /** Returns a monitor that cancels once the client has gone. */
    Monitor monitor() {
        return new Monitor() {
            @Override
            public boolean isCancelled() {
                return writeFailed || client.isClosed();
            }

            @Override
            public void onProgress(Progress progress) {
                if (isStream) {
                    write(new byte[] {'\n'});
                }
            }
        };
    }

    private synchronized void write(byte[] bytes) {
        if (!streaming) {
            streaming = true;
            context.contentType("application/x-ndjson");
        }
        try {
            context.res().getOutputStream().write(bytes);
            context.res().flushBuffer();
        } catch (IOException gone) {
            writeFailed = true;
        }
    }

    /** A stream that has begun has its status already, and ends with the error. */
    void refuse(Refusal refusal) {
        Fields error = json -> json.writeStringField("error", refusal.getMessage());
        if (streaming) {
            stream(error);
            return;
        }
        if (refusal.status == 429) {
            context.header("Retry-After", "1");
        }
        context.status(refusal.status);
        send(error);
    }

    private static byte[] bytesOf(List<? extends Fields> objects, boolean asList) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = JSON.createGenerator(bytes)) {
            if (asList) {
                json.writeStartArray();
            }
            for (Fields object : objects) {
                object.writeObject(json);
            }
            if (asList) {
                json.writeEndArray();
            }
            json.writeRaw('\n');
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }
}
