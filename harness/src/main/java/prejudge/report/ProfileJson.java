package prejudge.report;

import java.util.List;
import org.jspecify.annotations.Nullable;
import prejudge.app.ProfileSolution;
import prejudge.tools.profile.Profile;

/** The JSON fields of {@code judge profile}. */
public final class ProfileJson {
    private ProfileJson() {}

    record Profiled(
            String problem,
            String solution,
            String caseName,
            boolean stopped,
            boolean tooShort,
            List<Line> lines,
            double gcShare,
            double heapShare,
            List<Allocation> allocation,
            List<Remedy> remedies,
            @Nullable String exception,
            List<String> notes) {}

    record Line(
            String file,
            int line,
            double share,
            String source,
            @Nullable String callee,
            boolean waiting) {
        static Line of(Profile.Line line) {
            Profile.Place at = line.place();
            return new Line(at.file(), at.line(), line.share(), at.text(), orNull(line.callee()), line.waiting());
        }
    }

    record Allocation(String file, int line, double share, String source, long bytes, String type) {
        static Allocation of(Profile.Allocation line) {
            Profile.Place at = line.place();
            return new Allocation(at.file(), at.line(), line.share(), at.text(), line.bytes(), line.type());
        }
    }

    record Remedy(String kind, String file, int line, String message) {
        static Remedy of(Profile.Remedy remedy) {
            return new Remedy(
                    remedy.kind(), remedy.place().file(), remedy.place().line(), remedy.message());
        }
    }

    public static void print(Json json, ProfileSolution.Result result) {
        Profile profile = result.profile();
        json.print(new Profiled(
                result.problem(),
                result.solution(),
                result.caseName(),
                profile.stopped(),
                profile.lines().isEmpty(),
                profile.lines().stream().map(Line::of).toList(),
                profile.gcShare(),
                profile.heapShare(),
                profile.allocation().stream().map(Allocation::of).toList(),
                profile.remedies().stream().map(Remedy::of).toList(),
                orNull(profile.trace()),
                result.notes()));
    }

    private static @Nullable String orNull(String text) {
        return text.isEmpty() ? null : text;
    }
}
