package prejudge.tools.paste;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.TimeUnit;
import prejudge.io.TextFiles;
import prejudge.io.UserInputException;
import prejudge.run.process.PathLookup;

/** Writes and reads the clipboard with the system's own command. */
public final class Clipboard {
    private static final List<List<String>> COMMANDS = List.of(
            List.of("pbcopy"),
            List.of("wl-copy"),
            List.of("xclip", "-selection", "clipboard"),
            List.of("xsel", "--clipboard", "--input"),
            List.of("clip"),
            List.of("clip.exe"));

    /** The HTML of a copied page comes first, because its plain text has lost the exponents. */
    private static final List<List<String>> READERS = List.of(
            List.of("wl-paste", "--type", "text/html"),
            List.of("xclip", "-selection", "clipboard", "-o", "-t", "text/html"),
            List.of("wl-paste"),
            List.of("xclip", "-selection", "clipboard", "-o"),
            List.of("xsel", "--clipboard", "--output"),
            List.of("pbpaste"),
            List.of(
                    "powershell.exe",
                    "-NoProfile",
                    "-Command",
                    "[Console]::OutputEncoding = [Text.Encoding]::UTF8; Get-Clipboard -Raw"));

    private Clipboard() {}

    public static String get(int maxBytes) throws IOException, InterruptedException {
        for (List<String> command : READERS) {
            if (PathLookup.find(command.get(0)).isPresent()) {
                Process process = new ProcessBuilder(command)
                        .redirectError(ProcessBuilder.Redirect.DISCARD)
                        .start();
                String text = TextFiles.read(process.getInputStream(), "clipboard", maxBytes);
                if (process.waitFor() == 0 && !text.isBlank()) {
                    return text;
                }
            }
        }
        throw new UserInputException(
                "the clipboard is empty or cannot be read; copy the page again, or save it and give the file. On Linux, install wl-clipboard or xclip");
    }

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
