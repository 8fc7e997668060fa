package prejudge.run.lang.external;

import java.util.Optional;

/** Names the ways in which the system ends a program. */
final class Signals {
    private static final String BAD_ACCESS = "invalid memory access, such as an index out of range or a null pointer";
    private static final String DIVISION = "arithmetic error, usually an integer division or % by zero";
    private static final String BAD_CODE = "often a function that ends without returning its value";

    private Signals() {}

    /** {@code stackMb} is negative if only the memory limits the stack. */
    static String describe(int signal, int stackMb) {
        if (signal == (Tools.MAC ? 10 : 7)) {
            return "SIGBUS: " + BAD_ACCESS;
        }
        return switch (signal) {
            case 1 -> "SIGHUP";
            case 2 -> "SIGINT";
            case 3 -> "SIGQUIT";
            case 4 -> "SIGILL: illegal instruction, " + BAD_CODE;
            case 5 -> "SIGTRAP: " + BAD_CODE;
            case 6 -> "SIGABRT: aborted, usually by a failed assertion or an uncaught exception";
            case 8 -> "SIGFPE: " + DIVISION;
            case 9 -> "SIGKILL: killed, perhaps because the machine has no memory left";
            case 11 -> "SIGSEGV: " + BAD_ACCESS + (stackMb < 0 ? "" : ", or the stack of " + stackMb + " MB is full");
            case 13 -> "SIGPIPE: wrote to a closed pipe";
            case 14 -> "SIGALRM";
            case 15 -> "SIGTERM";
            default -> "signal " + signal;
        };
    }

    /** Windows has no signals. A crash there gives one of these exit codes. */
    static Optional<String> ofWindows(int exitCode) {
        return Optional.ofNullable(
                switch (exitCode) {
                    case 0xC0000005 -> "ACCESS_VIOLATION: " + BAD_ACCESS;
                    case 0xC000001D -> "ILLEGAL_INSTRUCTION: " + BAD_CODE;
                    case 0xC0000094 -> "INTEGER_DIVIDE_BY_ZERO: " + DIVISION;
                    case 0xC00000FD -> "STACK_OVERFLOW: the recursion never ends, or is too deep for the stack";
                    case 0xC0000409 -> "STACK_BUFFER_OVERRUN: aborted, or wrote outside a local array";
                    default -> null;
                });
    }
}
