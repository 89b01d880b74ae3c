package dev.inarow.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.inarow.checker.Checker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

final class PageTest {
    private static final List<RuntimeException> FAULTS = new CopyOnWriteArrayList<>();

    @TempDir
    static Path folder;

    private static Server server;
    private static Browser page;

    @BeforeAll
    static void start() {
        server = Server.start("127.0.0.1", 0, List.of(), FAULTS::add);
        page = new Browser(folder);
    }

    @AfterAll
    static void stop() {
        if (page != null) {
            page.close();
        }
        server.close();
    }

    @AfterEach
    void nothingWentWrong() {
        assertThat(page.console()).isEmpty();
        assertThat(FAULTS).isEmpty();
    }

    private static void open(String address) {
        page.driver.get("about:blank");
        page.driver.get(server.address() + address);
    }

    private static void play(String moves) {
        for (String move : moves.split(" ", -1)) {
            page.click("[data-cell='" + move + "'].open");
            page.until(
                    move,
                    () -> page.find("[data-cell='" + move + "']")
                            .getDomAttribute("aria-label")
                            .contains("last move"));
        }
    }

    private static void type(CharSequence... keys) {
        new Actions(page.driver).sendKeys(keys).perform();
    }

    /** The browser itself reports each refusal, though the page handles it. */
    private static void expectOneRefusal() {
        assertThat(page.console()).singleElement().asString().contains("status of 400");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    tictactoe      | b2 a1 c3 a3 a2 c2 b1 b3 c1                | A draw | 0
                    connect4       | d1 d2 e1 e2 f1 f2 g1                      | X wins | 1
                    gomoku         | a1 h8 a2 i8 a3 j8 o1 k8 o3 l8             | O wins | 1
                    connect6       | j10 a1 a3 k10 l10 a5 a7 m10 n10 a9 a11 o10 | X wins | 1
                    qubic          | a1.1 b1.1 b2.2 c1.1 c3.3 d4.1 d4.4        | X wins | 1
                    ultimate:2,2,2 | a1 b2 c4 b3 c1 a2 b4 d4 c3 d1 c2          | X wins | 1
                    """)
    void aWholeGameIsPlayedByClicking(String game, String moves, String ending, int lines) {
        open("?game=" + game);
        play(moves);
        page.see(".standing", ending);
        assertThat(page.count("polyline.winning")).isEqualTo(lines);
        page.until(
                "the address",
                () -> page.driver.getCurrentUrl().endsWith("?game=" + game + "&moves=" + moves.replace(' ', ',')));
    }

    @Test
    void aSharedAddressShowsThePositionWithItsValuesWhichCanBeHidden() {
        open("?game=connect4&moves=4453");
        page.see("[data-cell=c2]", "L36");
        assertThat(page.find("[data-cell=c2]").getDomAttribute("aria-label")).contains("loss in 36, proven");
        page.click("[name=hints]");
        page.until("no hints", () -> page.count(".hint") == 0);
        page.click("[name=hints]");
        open("?game=ultimate&moves=e5,d4,b2,e4,e2,f4,h2,d3");
        page.until("estimates", () -> page.count(".hint.estimated") > 0);
        assertThat(page.count(".won")).isOne();
        assertThat(page.count(".panel.playable")).isOne();
    }

    @Test
    void aNewcomerGetsAReplyAndCanTakeAMoveBack() {
        open("");
        page.click("[data-cell=d6].open");
        page.until("a reply", () -> page.count(".board .stone") == 2);
        page.press("Take back");
        page.until("an empty board", () -> page.count(".board .stone") == 0);
        page.click("[data-cell=d6].open");
        page.until("a reply to the same move", () -> page.count(".board .stone") == 2);
    }

    @Test
    void theKeyboardAlonePlaysAndWalksTheVariations() {
        open("?game=tictactoe&moves=b2,a1");
        page.see(".standing", "X to move");
        type(Keys.ARROW_LEFT);
        page.see(".standing", "O to move");
        page.until("focus on the board", () -> {
            type(Keys.TAB);
            return "b2".equals(page.driver.switchTo().activeElement().getDomAttribute("data-cell"));
        });
        type(Keys.ARROW_UP, Keys.ENTER);
        page.see(".variation", "b3");
        type(Keys.TAB, Keys.TAB, Keys.ARROW_DOWN);
        page.see(".move[aria-current]", "a1");
    }

    @Test
    void aFinishedGameIsReviewedAndADeadOneNoticed() {
        open("?game=tictactoe&moves=b2,b1,a1,c3,a3,a2,c1");
        page.see(".move.mistake", "b1??");
        assertThat(page.count(".value-chart .mistake")).isOne();
        open("?game=tictactoe&moves=b2,a1,c3,a3,a2,c2,b1,b3");
        page.see(".standing", "dead");
    }

    @Test
    void aCustomGameIsBuiltAndGamesGoOutAndComeIn() throws IOException {
        open("?game=tictactoe&moves=b2,b1");
        page.press("Export");
        for (Map.Entry<String, String> file : Map.of(
                        "The game as SGF",
                        "game.sgf",
                        "A picture of the board",
                        "board.png",
                        "A proof of this position's value",
                        "game.proof")
                .entrySet()) {
            page.until("the last export", () -> page.count("dialog button:disabled") == 0);
            page.press(file.getKey());
            page.until(
                    file.getValue(),
                    () -> folder.resolve(file.getValue()).toFile().length() > 0);
        }
        assertThat(Checker.check(folder.resolve("game.proof")).isValid()).isTrue();
        page.click("dialog .close");
        page.click("[name=game] option[value=custom]");
        page.click("dialog [name=gravity]");
        page.press("Use this game");
        page.until("the custom game", () -> page.count(".board.falling .cell") == 30);
        page.press("Import");
        page.until("the dialog", () -> page.count("dialog[open]") == 1);
        page.find("dialog [type=file]").sendKeys(folder.resolve("game.sgf").toString());
        page.until("the saved game", () -> page.driver.getCurrentUrl().endsWith("?game=tictactoe&moves=b2,b1"));
    }

    @Test
    void aBadAddressIsExplainedAsText() {
        open("?game=tictactoe&moves=%3Cimg%20src=x%3E");
        page.see(".error", "<");
        assertThat(page.count(".cell")).isEqualTo(9);
        expectOneRefusal();
    }

    @Test
    void anEntryOfTheAtlasExplainsItselfAndOpens() {
        open("#atlas");
        page.click("[data-spec='mnk:4,4,4']");
        page.see(".detail", "is a draw");
        page.press("Open on the board");
        page.until("the board", () -> page.count(".cell") == 16);
    }

    @Test
    void logicShowsErrorsInPlaceAndOpensWitnesses() {
        open("#logic");
        page.press("How often is that so?");
        page.see(".verdict", "1,758 of the 5,478");
        page.find("[name=formula]").sendKeys(" and");
        page.press("Ask");
        page.see(".error", "line 1");
        expectOneRefusal();
        page.press("X has a winning move");
        page.see(".answer", "M = b1");
        page.press("Open on the board");
        page.see(".standing", "X wins");
    }

    @Test
    void oddsAndCensusAreCharted() {
        open("#odds");
        page.see(".pair", "X wins 58.5%");
        page.see(".figures", "255,168");
    }

    @Test
    void aGeneratedTableAndADroppedOneAreMined() throws IOException {
        open("#mining");
        page.press("Final boards of tic-tac-toe");
        page.see(".figures", "958 rows");
        Path table =
                Files.writeString(folder.resolve("own.csv"), "sky,play\n" + "sun,<b>yes</b>\nrain,no\n".repeat(10));
        page.find("[type=file]").sendKeys(table.toString());
        page.see(".rules", "<b>yes</b>");
    }

    @Test
    void aModelIsTrainedAndThenPlayed() {
        open("#training");
        page.click("[name=game] option[value=tictactoe]");
        page.click("[name=algo] option[value=q]");
        page.click("[name=time] option[value='2']");
        page.press("Train");
        page.see(".curve", "games");
        page.press("Play as O");
        page.until("the model's move", () -> page.count(".board .mark.x") == 1);
    }
}
