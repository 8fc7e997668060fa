package prejudge.report;

import java.util.List;
import java.util.stream.Stream;
import prejudge.app.ProfileSolution;
import prejudge.io.Clipped;
import prejudge.tools.profile.Profile;

/** Shows a profile as text. It has shares only, because a profiled run's time is not the arena's. */
public final class ProfileText {
    private static final int SOURCE_WIDTH = 80;

    private final Terminal terminal;

    public ProfileText(Terminal terminal) {
        this.terminal = terminal;
    }

    public void show(ProfileSolution.Result result) {
        Profile profile = result.profile();
        result.notes().forEach(terminal::note);
        terminal.say("Profile of " + Formats.oneLine(result.caseName())
                + (result.candidates() > 1 ? ", chosen from " + result.candidates() + " cases" : "")
                + (profile.stopped() ? "; the run was stopped before it ended" : ""));
        int width = Stream.concat(
                        profile.lines().stream().map(Profile.Line::place),
                        profile.allocation().stream().map(Profile.Allocation::place))
                .mapToInt(place -> name(place).length())
                .max()
                .orElse(0);
        if (profile.lines().isEmpty()) {
            terminal.say("The run is too short to profile"
                    + (profile.trace().isEmpty() ? "; give a larger input with --case FILE." : "."));
        }
        for (Profile.Line line : profile.lines()) {
            String callee = line.callee().isEmpty() ? "" : "in " + line.callee();
            row(line.share(), line.place(), width, ((line.waiting() ? "waiting " : "") + callee).strip());
        }
        showAllocation(profile, width);
        if (!profile.trace().isEmpty()) {
            terminal.say("The run threw an exception:");
            profile.trace().lines().forEach(line -> terminal.say("  " + line));
        }
        for (Profile.Remedy remedy : profile.remedies()) {
            terminal.line(terminal.bold("remedy: ") + name(remedy.place()) + ": " + remedy.message());
        }
    }

    private void showAllocation(Profile profile, int width) {
        List<Profile.Allocation> lines = profile.allocation();
        if (!lines.isEmpty()) {
            terminal.say("Allocation (the heap was up to " + percent(profile.heapShare())
                    + " full; garbage collection took " + percent(profile.gcShare()) + " of the run)");
        }
        for (Profile.Allocation line : lines) {
            row(line.share(), line.place(), width, Formats.megabytes(line.bytes() >> 10) + ", mostly " + line.type());
        }
    }

    private void row(double share, Profile.Place place, int width, String detail) {
        String text = Clipped.of(place.text(), SOURCE_WIDTH).text();
        terminal.line(terminal.bold(Formats.padLeft(percent(share), 6)) + "  " + Formats.padRight(name(place), width)
                + "  " + Formats.plain(text.replace('\t', ' '))
                + (detail.isEmpty() ? "" : "  " + terminal.faint("[" + Formats.oneLine(detail) + "]")));
    }

    private static String name(Profile.Place place) {
        return Formats.oneLine(place.file()) + ":" + place.line();
    }

    private static String percent(double share) {
        return Math.round(share * 100) + "%";
    }
}
