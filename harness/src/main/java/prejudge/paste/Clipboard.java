package prejudge.paste;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.TimeUnit;
import prejudge.io.UserInputException;
import prejudge.process.PathLookup;

/** Copies text to the clipboard with the system's own command. */
public final class Clipboard {
    private static final List<List<String>> COMMANDS = List.of(
            List.of("pbcopy"),
            List.of("wl-copy"),
            List.of("xclip", "-selection", "clipboard"),
            List.of("xsel", "--clipboard", "--input"),
            List.of("clip"),
            List.of("clip.exe"));

    private Clipboard() {}

    /** This uses no session, because on X11 the command must keep running to provide the text. */
    public static void put(String text) throws IOException, InterruptedException {
        for (List<String> command : COMMANDS) {
            if (PathLookup.find(command.get(0)).isPresent() && tryWith(command, text)) {
                return;
            }
        }
        throw new UserInputException(
                "cannot copy to the clipboard; on a desktop, install wl-clipboard or xclip, or leave out --copy and redirect the output");
    }

    private static boolean tryWith(List<String> command, String text) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(text.getBytes(command.get(0).startsWith("clip") ? StandardCharsets.UTF_16LE : UTF_8));
        } catch (IOException e) {
            return false;
        }
        boolean ended = process.waitFor(5, TimeUnit.SECONDS);
        process.destroy();
        return ended && process.exitValue() == 0;
    }
}
