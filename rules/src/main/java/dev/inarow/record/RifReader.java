package dev.inarow.record;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.inarow.game.Game;
import dev.inarow.game.Side;
import dev.inarow.input.InputException;
import dev.inarow.internal.notation.Scanner;
import dev.inarow.internal.text.Encoding;
import dev.inarow.internal.text.Wording;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/**
 * Reads RenjuNet's .rif a game at a time, and keeps only the players' names. It is XML, with elements such as {@code <player
 * id="7" name="A" surname="B"/>} and {@code <game id="1" black="7" white="9" bresult="1"><move>h8 h9</move></game>}.
 */
final class RifReader implements Iterator<Supplier<GameRecord>> {
    /** How much of a file's start tells whether it is one. */
    static final int HEAD_LENGTH = 1 << 14;

    private static final int SIDE = 15;
    private static final Pattern MARKUP = Pattern.compile("[\\s\\ufeff]*+<");
    private static final Pattern FIRST_ELEMENT = Pattern.compile("<(?:database|games?|players)[\\s>]");
    private static final Pattern DECLARATION = Pattern.compile("<\\?xml[^>]*encoding=[\"']([A-Za-z][\\w.-]*)");
    private static final Pattern PASS = Pattern.compile("(?i)pass|--?");

    /** What the database says of one game. */
    private record Entry(int line, String id, String black, String white, String scoreOfBlack, String moves) {}

    private final Game game;
    private final Map<String, String> namesById = new HashMap<>();
    private final XMLStreamReader xml;
    private @Nullable Supplier<GameRecord> ahead;
    private boolean broken;

    RifReader(Game game, Reader text) throws IOException {
        RecordErrors.requireSize(game, SIDE, SIDE);
        this.game = game;
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        // With no DTD there are only entities such as &quot;, of which a database has more than newer JDKs allow.
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
        factory.setProperty("jdk.xml.totalEntitySizeLimit", "0");
        try {
            xml = factory.createXMLStreamReader(new Enclosed(text));
        } catch (XMLStreamException failure) {
            throw new IOException(failure);
        }
    }

    static boolean suits(String head) {
        return MARKUP.matcher(head).lookingAt() && FIRST_ELEMENT.matcher(head).find();
    }

    /** Decodes the file that starts with {@code head}, by the charset that it declares if it does. */
    static Reader textOf(byte[] head, InputStream rest) {
        Matcher declaration = DECLARATION.matcher(new String(head, ISO_8859_1));
        Charset charset = Encoding.of(head, false);
        if (declaration.lookingAt()) {
            if (!Charset.isSupported(declaration.group(1))) {
                throw new InputException("The database's encoding is " + Wording.quote(declaration.group(1))
                        + ", which is no charset that Java knows.");
            }
            charset = Charset.forName(declaration.group(1));
        }
        return new InputStreamReader(new SequenceInputStream(new ByteArrayInputStream(head), rest), charset);
    }

    @Override
    public boolean hasNext() {
        try {
            while (ahead == null && !broken && xml.hasNext()) {
                if (xml.next() == XMLStreamConstants.START_ELEMENT) {
                    readElement();
                }
            }
        } catch (XMLStreamException failure) {
            if (failure.getNestedException() instanceof IOException cause) {
                throw new UncheckedIOException(cause);
            }
            // Nothing can be trusted after broken syntax, so the game that has it comes last.
            broken = true;
            int line = xml.getLocation().getLineNumber();
            ahead = () -> {
                throw new InputException("Line " + line + ": The XML is broken here, or the file is cut off.", failure);
            };
        }
        return ahead != null;
    }

    @Override
    public Supplier<GameRecord> next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        Supplier<GameRecord> next = Objects.requireNonNull(ahead);
        ahead = null;
        return next;
    }

    private void readElement() throws XMLStreamException {
        if (xml.getLocalName().equals("player")) {
            namesById.put(attribute("id"), (attribute("name") + " " + attribute("surname")).strip());
        } else if (xml.getLocalName().equals("game")) {
            Entry entry = new Entry(
                    xml.getLocation().getLineNumber(),
                    attribute("id"),
                    attribute("black"),
                    attribute("white"),
                    attribute("bresult"),
                    readMoves());
            ahead = () -> recordOf(entry);
        }
    }

    private String attribute(String name) {
        return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "");
    }

    private String readMoves() throws XMLStreamException {
        String moves = "";
        while (xml.next() != XMLStreamConstants.END_ELEMENT
                || !xml.getLocalName().equals("game")) {
            if (xml.isStartElement() && xml.getLocalName().equals("move")) {
                moves = xml.getElementText();
            }
        }
        return moves;
    }

    private GameRecord recordOf(Entry entry) {
        MoveNode root = MoveNode.root(game, entry.line());
        MoveNode last = root;
        Side side = Side.X;
        for (String word : Scanner.words(entry.moves())) {
            Step step = PASS.matcher(word).matches()
                    ? new Step.Pass(side)
                    : new Step.Move(side, RecordErrors.onLine(entry.line(), () -> game.cell(word)));
            last = last.add(step, entry.line());
            side = side.opponent();
        }
        GameRecord record = GameRecord.of(root)
                .withNames(namesById.getOrDefault(entry.black(), ""), namesById.getOrDefault(entry.white(), ""))
                .withNumber(entry.id().matches("[0-9]{1,18}") ? Long.parseLong(entry.id()) : 0);
        return record.position().isOver() || !entry.scoreOfBlack().matches("[01]")
                ? record
                : record.withForfeit(entry.scoreOfBlack().equals("1") ? Side.O : Side.X, "");
    }

    /** The text from its first element on, within one more: games that are copied out of a database have no root. */
    private static final class Enclosed extends Reader {
        private final Deque<Reader> parts;

        Enclosed(Reader text) throws IOException {
            char[] letters = new char[HEAD_LENGTH];
            int length = 0;
            for (int read = 0; read >= 0 && length < letters.length; length += Math.max(0, read)) {
                read = text.read(letters, length, letters.length - length);
            }
            String head = new String(letters, 0, length);
            Matcher first = FIRST_ELEMENT.matcher(head);
            int start = first.find() ? first.start() : 0;
            String lineEnds = head.substring(0, start).replaceAll("[^\\r\\n]", "");
            parts = new ArrayDeque<>(List.of(
                    new StringReader("<rif>" + lineEnds + head.substring(start)), text, new StringReader("</rif>")));
        }

        @Override
        public int read(char[] into, int offset, int length) throws IOException {
            for (; !parts.isEmpty(); parts.remove()) {
                int read = parts.element().read(into, offset, length);
                if (read >= 0) {
                    // XML forbids control characters, and one in a comment should not cost the games after it.
                    for (int at = offset; at < offset + read; at++) {
                        into[at] = into[at] < ' ' && into[at] != '\n' && into[at] != '\r' ? ' ' : into[at];
                    }
                    return read;
                }
            }
            return -1;
        }

        /** The caller of {@link RecordReader} closes the stream. */
        @Override
        public void close() {}
    }
}
