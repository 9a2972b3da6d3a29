package hakoiri.cli;

import hakoiri.blocks.tiles.TileGoal;
import hakoiri.formats.LevelImporter;
import hakoiri.generate.Generator;
import hakoiri.solve.Strategy;
import hakoiri.text.Language;
import hakoiri.text.Phrase;
import java.time.Duration;
import java.util.List;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of options, and says what is wanted when one is wrong. */
final class Values {
    private Values() {}

    /** A refusal whose reason can be told in any language. */
    static final class WrongValue extends TypeConversionException {
        private static final long serialVersionUID = 1;

        private final transient Phrase reason;

        WrongValue(String key, Object... values) {
            super(key);
            reason = Phrase.of(key, values);
        }

        Phrase reason() {
            return reason;
        }
    }

    static final class LanguageName implements ITypeConverter<Language> {
        @Override
        public Language convert(String value) {
            return Language.named(value).orElseThrow(() -> new WrongValue("cli.value.choice", value, "en, pt-BR"));
        }
    }

    static final class GoalName implements ITypeConverter<TileGoal> {
        @Override
        public TileGoal convert(String value) {
            return TileGoal.named(value)
                    .orElseThrow(
                            () -> new WrongValue("cli.value.choice", value, TileGoal.ids(List.of(TileGoal.values()))));
        }
    }

    static final class Seconds implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String value) {
            double seconds = value.matches("[0-9]*\\.?[0-9]+") ? Double.parseDouble(value) : 0;
            if (seconds <= 0) {
                throw new WrongValue("cli.value.seconds", value);
            }
            return Duration.ofNanos((long) (seconds * 1e9));
        }
    }

    static final class Weight implements ITypeConverter<Double> {
        @Override
        public Double convert(String value) {
            return Strategy.weightOf(value).orElseThrow(() -> new WrongValue("cli.value.weight", value));
        }
    }

    static final class Threads implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String value) {
            return within(value, 1, 256);
        }
    }

    static final class Depth implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String value) {
            return within(value, 0, 999_999_999);
        }
    }

    static final class Positive implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String value) {
            return within(value, 1, 999_999_999);
        }
    }

    static final class Moves implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String value) {
            return within(value, 1, 10_000);
        }
    }

    /** No more levels or cases than one file may hold. */
    static final class Count implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String value) {
            return within(value, 1, LevelImporter.MAX_BOARDS);
        }
    }

    record BoxSize(int columns, int rows) {}

    static BoxSize size(String value, int leastSide) {
        String[] sides = value.split("[xX×]", -1);
        if (sides.length != 2) {
            throw new WrongValue("cli.value.size", value);
        }
        return new BoxSize(
                within(sides[0], leastSide, Generator.GREATEST_SIDE),
                within(sides[1], leastSide, Generator.GREATEST_SIDE));
    }

    private static int within(String value, int least, int greatest) {
        int number = value.matches("[0-9]{1,9}") ? Integer.parseInt(value) : -1;
        if (number < least || number > greatest) {
            throw new WrongValue("cli.value.range", value, least, greatest);
        }
        return number;
    }
}
