package prejudge.program;

import prejudge.problem.Arena;
import java.util.ArrayList;
import java.io.ByteArrayOutputStream;
import java.util.zip.Deflater;
import prejudge.child.DrawnRandom;
import prejudge.child.Entry;
import java.nio.file.attribute.FileTime;
import java.nio.file.Files;
import prejudge.child.FreshMain;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import prejudge.child.Loader;
import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;
import java.nio.file.Path;
import prejudge.child.Rehearsal;
import prejudge.child.Report;
import prejudge.child.Request;
import prejudge.child.Shims;
import prejudge.child.Stage;
import prejudge.child.WorkerMain;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

/**
 * Lays the {@code child} package in the scratch folder as a jar, and beside it a class-data archive that lets a JVM
 * start sooner. The archive names the jar by a relative path and a fixed date, so one archive serves every session.
 */
final class ChildRuntime {
    /** As seen from a runner's working folder. */
    static final String JAR = "../../child.jar";

    private static final String ARCHIVE = "../../child.jsa";
    private static final List<Class<?>> PUBLIC_CLASSES = List.of(FreshMain.class, WorkerMain.class, Entry.class, Request.class,
            Report.class, Stage.class, Shims.class, Loader.class, DrawnRandom.class, Rehearsal.class);
    private static final List<String> OTHER_CLASSES = List.of("Wire", "Call", "Traces", "Usage");

    private final Session session;
    private byte @Nullable [] jar;
    private @Nullable List<String> archiveFlags;

    ChildRuntime(Session session) {
        this.session = session;
    }

    /** The start of a command that runs in a runner's working folder. */
    synchronized List<String> command(List<String> flags, boolean quickStart) throws IOException {
        if (jar == null) {
            jar = pack();
            Files.setLastModifiedTime(Files.write(session.folder().resolve("child.jar"), jar), FileTime.fromMillis(1_000_000_000_000L));
        }
        if (quickStart && archiveFlags == null) {
            archiveFlags = layArchive(jar) ? List.of("-XX:SharedArchiveFile=" + ARCHIVE) : List.of();
        }
        List<String> command = new ArrayList<>(List.of(Jvm.executable()));
        command.addAll(flags);
        command.addAll(quickStart ? requireNonNull(archiveFlags) : List.of());
        return command;
    }

    private static byte[] pack() throws IOException {
        List<Class<?>> hosts = new ArrayList<>(PUBLIC_CLASSES);
        for (String name : OTHER_CLASSES) {
            hosts.add(Class.forName(Entry.class.getModule(), Entry.class.getPackageName() + "." + name));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.setLevel(Deflater.NO_COMPRESSION);
            for (Class<?> host : hosts) {
                for (Class<?> member : host.getNestMembers()) {
                    ZipEntry entry = new ZipEntry(member.getName().replace('.', '/') + ".class");
                    entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
                    zip.putNextEntry(entry);
                    try (InputStream in = member.getModule().getResourceAsStream(entry.getName())) {
                        requireNonNull(in).transferTo(zip);
                    }
                }
            }
        }
        return bytes.toByteArray();
    }

    private boolean layArchive(byte[] jarBytes) throws IOException {
        String key = "archive " + Jvm.IDENTITY + new String(jarBytes, ISO_8859_1);
        Path file = session.folder().resolve("child.jsa");
        byte[] archive = session.cache().get(key);
        if (archive != null) {
            return Files.size(Files.write(file, archive)) > 0;
        }
        // Making an archive pays only if it can be kept. An empty entry stands for one that could not be made.
        if (!session.cache().put("writable", new byte[0])) {
            return false;
        }
        List<String> flags = new ArrayList<>(Jvm.HELPER.flags());
        flags.add("-XX:ArchiveClassesAtExit=" + ARCHIVE);
        Entry entry = new Entry(Entry.Style.MAIN, Rehearsal.class.getName(), "main");
        FreshRunner runner = FreshRunner.ofJava(session, flags, JAR, entry, Arena.Clock.CALL, false);
        boolean made = runner.run(Job.ofProgram(null, List.of(), Budget.ofHelper(60))).succeeded() && Files.exists(file);
        session.cache().put(key, made ? Files.readAllBytes(file) : new byte[0]);
        return made;
    }
}
