package prejudge.tools.profile;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingDouble;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import prejudge.tools.profile.Profile.Place;
import prejudge.tools.profile.ProfileRecording.Allocated;
import prejudge.tools.profile.ProfileTimes.Spent;

/** Adds up time and allocation by line. */
final class ProfileSummary {
    private static final int MAX_LINES = 10;
    private static final double MIN_SHARE = 0.01;

    /** A callee is named if it took this part of its line's time. */
    private static final double MIN_CALLEE_SHARE = 0.25;

    private ProfileSummary() {}

    static List<Profile.Line> lines(List<Spent> spent) {
        Map<Place, Double> times = totals(spent, each -> each.top().place(), Spent::nanos);
        Map<Place, List<Spent>> byLine =
                spent.stream().collect(groupingBy(each -> each.top().place()));
        List<Profile.Line> lines = new ArrayList<>();
        for (Map.Entry<Place, Double> line : shown(times)) {
            List<Spent> own = byLine.getOrDefault(line.getKey(), List.of());
            String callee = largestFirst(totals(own, each -> each.top().callee(), Spent::nanos)).stream()
                    .filter(each -> !each.getKey().isEmpty() && each.getValue() >= MIN_CALLEE_SHARE * line.getValue())
                    .map(Map.Entry::getKey)
                    .findFirst()
                    .orElse("");
            boolean waiting = totals(own, Spent::waiting, Spent::nanos).getOrDefault(true, 0.0) > line.getValue() / 2;
            lines.add(new Profile.Line(line.getKey(), line.getValue() / sum(times), callee, waiting));
        }
        return lines;
    }

    static List<Profile.Allocation> allocation(List<Allocated> allocations) {
        Map<Place, Double> bytes = totals(allocations, Allocated::place, Allocated::bytes);
        Map<Place, List<Allocated>> byLine = allocations.stream().collect(groupingBy(Allocated::place));
        List<Profile.Allocation> lines = new ArrayList<>();
        for (Map.Entry<Place, Double> line : shown(bytes)) {
            List<Allocated> own = byLine.getOrDefault(line.getKey(), List.of());
            String type = largest(totals(own, Allocated::type, Allocated::bytes));
            lines.add(new Profile.Allocation(
                    line.getKey(), line.getValue() / sum(bytes), line.getValue().longValue(), type));
        }
        return lines;
    }

    private static List<Map.Entry<Place, Double>> shown(Map<Place, Double> totals) {
        double least = Math.min(
                MIN_SHARE * sum(totals),
                totals.values().stream().max(Double::compare).orElse(0.0));
        return largestFirst(totals).stream()
                .filter(line -> line.getValue() >= least)
                .limit(MAX_LINES)
                .toList();
    }

    static <T, K> Map<K, Double> totals(List<T> items, Function<T, K> key, ToDoubleFunction<T> amount) {
        return items.stream().collect(groupingBy(key, summingDouble(amount)));
    }

    static double sum(Map<?, Double> totals) {
        return totals.values().stream().mapToDouble(Double::doubleValue).sum();
    }

    static <K> K largest(Map<K, Double> totals) {
        return largestFirst(totals).get(0).getKey();
    }

    private static <K> List<Map.Entry<K, Double>> largestFirst(Map<K, Double> totals) {
        return totals.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .toList();
    }
}
