package dev.inarow.cli;

import dev.inarow.input.InputException;
import dev.inarow.internal.text.Units;
import dev.inarow.internal.text.Wording;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.function.Function;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads options' numbers, such as {@code 30s}, {@code 64m} and {@code 60%}. */
final class Quantities {
    private Quantities() {}

    static final class Time implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            return read(text, Units::time);
        }
    }

    static final class Bytes implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            return read(text, Units::bytes);
        }
    }

    static final class Count implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            return read(text, Units::count);
        }
    }

    /** A number from 0 to 1, or a percentage. */
    static final class Share implements ITypeConverter<BigDecimal> {
        @Override
        public BigDecimal convert(String text) {
            String number = text.strip().replaceFirst(" ?%$", "");
            BigDecimal share = number.matches("[0-9]{1,3}(\\.[0-9]{0,30})?|\\.[0-9]{1,30}")
                    ? new BigDecimal(number).movePointLeft(text.contains("%") ? 2 : 0)
                    : BigDecimal.TEN;
            if (share.compareTo(BigDecimal.ONE) > 0) {
                throw new TypeConversionException(Wording.quote(text) + " is not a share such as 0.6 or 60%");
            }
            return share;
        }
    }

    private static <T> T read(String text, Function<String, T> reader) {
        try {
            return reader.apply(text);
        } catch (InputException mistake) {
            throw new TypeConversionException(mistake.getMessage());
        }
    }
}
