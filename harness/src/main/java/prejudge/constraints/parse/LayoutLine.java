package prejudge.constraints.parse;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.formula.Formula;
import prejudge.constraints.formula.SourceLine;
import prejudge.constraints.formula.Token;

/** A line of {@code input} as it is written, with the lines that are indented below it. */
sealed interface LayoutLine {
    SourceLine line();

    /** This line and all those below it. */
    default Stream<LayoutLine> parts() {
        return Stream.of(this);
    }

    /** A count such as {@code n}, or with {@code first}, a range of indexes such as {@code 2..n}. */
    record Count(@Nullable Integer first, Formula last) {}

    /** A name, a name with the count of its elements, or a fixed word. */
    record Field(Token token, @Nullable Count count) {
        boolean isName() {
            return token.kind() == Token.Kind.NAME;
        }
    }

    record Fields(SourceLine line, List<Field> fields) implements LayoutLine {}

    /** With {@code until}, the count is a new name. Its words are empty for the end of the file. If it {@code hasTests}, the repetitions are independent. */
    record Repeat(
            SourceLine line,
            Count count,
            boolean hasTests,
            @Nullable List<String> until,
            List<LayoutLine> body) implements LayoutLine {
        @Override
        public Stream<LayoutLine> parts() {
            return Stream.concat(Stream.of(this), body.stream().flatMap(LayoutLine::parts));
        }
    }

    record OneOf(SourceLine line, List<List<Fields>> options) implements LayoutLine {
        @Override
        public Stream<LayoutLine> parts() {
            return Stream.concat(Stream.of(this), options.stream().flatMap(List::stream));
        }
    }

    /** The fields of this line and of those below it. */
    default Stream<Field> allFields() {
        return parts().flatMap(part -> part instanceof Fields own ? own.fields().stream() : Stream.empty());
    }
}
