package dev.inarow.server;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.By;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;

/** A real Chromium from the PATH. Elements are found within the tab that is shown. */
final class Browser implements AutoCloseable {
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");
    private static final int LOOKS = 1200;

    final ChromeDriver driver;

    /** Skips the tests where there is no browser, unless {@code -Dinarow.browser=required}. */
    Browser(Path downloads) {
        Optional<File> chromium = onPath("chromium", "chromium-browser", "google-chrome");
        Optional<File> chromedriver = onPath("chromedriver");
        assumeTrue(
                (chromium.isPresent() && chromedriver.isPresent())
                        || "required".equals(System.getProperty("inarow.browser")),
                "The page's tests need chromium and chromedriver on the PATH.");
        SELENIUM.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.orElseThrow())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--window-size=1400,1100",
                        "--disable-dev-shm-usage")
                .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync")
                .setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "WARNING"));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver.orElseThrow())
                        .build(),
                options);
    }

    private static Optional<File> onPath(String... names) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                .flatMap(folder -> Arrays.stream(names).map(name -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst();
    }

    /** Waits until the condition holds, through any redrawing of the page. */
    void until(String what, BooleanSupplier condition) {
        for (int look = 0; look < LOOKS; look++) {
            try {
                if (condition.getAsBoolean()) {
                    return;
                }
            } catch (WebDriverException redrawn) {
                // The element is not there yet, or no longer.
            }
            LockSupport.parkNanos(50_000_000);
        }
        throw new AssertionError("Waited in vain for " + what + " in:\n"
                + driver.findElement(By.tagName("main")).getText() + "\n" + console());
    }

    WebElement find(String css) {
        return driver.findElement(By.cssSelector("section:not([hidden]) " + css));
    }

    int count(String css) {
        return driver.findElements(By.cssSelector("section:not([hidden]) " + css))
                .size();
    }

    void click(String css) {
        until(css, () -> {
            find(css).click();
            return true;
        });
    }

    void press(String label) {
        until(label, () -> {
            driver.findElement(By.xpath("//section[not(@hidden)]//button[normalize-space()=\"" + label + "\"]"))
                    .click();
            return true;
        });
    }

    void see(String css, String text) {
        until(text + " in " + css, () -> find(css).getDomProperty("textContent").contains(text));
    }

    /** Returns the warnings and errors since it was last asked. */
    List<String> console() {
        return driver.manage().logs().get("browser").getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
