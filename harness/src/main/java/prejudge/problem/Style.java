package prejudge.problem;

import java.nio.file.Path;
import java.util.Optional;
import prejudge.literal.Signature;

/**
 * How a solution gets its input and gives its result. Code that depends on the style calls {@link #match}, so a new
 * style does not compile until every such place handles it.
 */
public sealed interface Style {
    Style STDIN = new Stdin();

    /** The program reads stdin and writes stdout. */
    record Stdin() implements Style {}

    /** The judge calls a method, as TopCoder does. */
    record Method(Signature signature) implements Style {}

    /** The program talks to an interactor through stdin and stdout. */
    record Interactive(Path interactor) implements Style {}

    /** What to do for one style. */
    interface Case<S extends Style, T, X extends Exception> {
        T apply(S style) throws X;
    }

    /** Calls the function for this style. It does the job of a {@code switch} on the type, which Java 17 lacks. */
    default <T, X extends Exception> T match(
            Case<Stdin, T, X> stdin, Case<Method, T, X> method, Case<Interactive, T, X> interactive) throws X {
        if (this instanceof Method own) {
            return method.apply(own);
        }
        return this instanceof Interactive own ? interactive.apply(own) : stdin.apply((Stdin) this);
    }

    /** Whether the result is a returned value. Then stdin is empty, and stdout is only debug text. */
    default boolean returnsValue() {
        return match(stdin -> false, method -> true, interactive -> false);
    }

    /** Whether a second program runs with the solution. Then a case needs no answer, and is always run alone. */
    default boolean isInteractive() {
        return match(stdin -> false, method -> false, interactive -> true);
    }

    /** The method that is called, if there is one. */
    default Optional<Signature> method() {
        return match(
                stdin -> Optional.empty(), method -> Optional.of(method.signature()), interactive -> Optional.empty());
    }

    /** The interactor, if there is one. */
    default Optional<Path> partner() {
        return match(
                stdin -> Optional.empty(),
                method -> Optional.empty(),
                interactive -> Optional.of(interactive.interactor()));
    }

    /** Whether the result is text that the program writes, to stdout or to the problem's output file. */
    default boolean writesOutput() {
        return match(stdin -> true, method -> false, interactive -> false);
    }
}
