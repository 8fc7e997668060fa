package prejudge.tools.profile;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import prejudge.tools.profile.Profile.Place;
import prejudge.tools.profile.ProfileRecording.Allocated;
import prejudge.tools.profile.ProfileTimes.Spent;
import prejudge.tools.profile.ProfiledCode.Call;
import prejudge.tools.profile.ProfiledCode.Frame;

/** Finds the well-known causes of slow Java solutions in a profile. */
final class ProfileRemedies {
    private static final double MIN_SHARE = 0.15;

    /** Loading a class such as {@code Scanner} takes some time on any input. */
    private static final double MIN_NANOS = 60e6;

    /** A line is slow from boxing if boxed numbers are this part of its allocation, and at least this many bytes. */
    private static final double MIN_BOXED_SHARE = 0.2;

    private static final double MIN_BOXED_BYTES = 8 << 20;

    private static final String BOX = "(Integer|Long|Double|Float|Short|Character)";
    private static final Pattern BOX_TYPE = Pattern.compile(BOX);
    private static final Pattern BOX_METHOD = Pattern.compile(BOX + "\\.(valueOf|\\w+Value|equals|hashCode|compareTo)");
    private static final Pattern SCANS = Pattern.compile("Scanner\\.(next|hasNext).*");
    private static final Pattern PRINTS = Pattern.compile("(PrintStream|PrintWriter|BufferedWriter)\\..*");
    private static final Pattern SEARCHES =
            Pattern.compile("(ArrayList|LinkedList|Vector|Arrays\\.ArrayList)\\.(contains|indexOf|lastIndexOf)");
    private static final Pattern QUEUE_SEARCHES =
            Pattern.compile("(PriorityQueue|ArrayDeque)\\.(contains|indexOf|remove(First|Last)Occurrence)");
    private static final Pattern EQUALS = Pattern.compile(".*\\.equals");
    private static final Pattern SHIFTS = Pattern.compile("(ArrayList|Vector)\\.(remove|add)(First)?");
    private static final Pattern AT_FRONT =
            Pattern.compile("\\.\\s*(remove\\s*\\(\\s*0\\s*\\)|add\\s*\\(\\s*0\\s*,|(remove|add)First\\b)");
    private static final Pattern JOINS = Pattern.compile("|" + ProfiledCode.CONCATENATION + "|(new )?StringBuilder.*");

    private enum Cost {
        SCANNER("Scanner is slow on large input; use BufferedReader with StringTokenizer, or StreamTokenizer"),
        PRINTLN("each print is written at once; print to new PrintWriter(new BufferedOutputStream(System.out)),"
                + " and flush it once at the end"),
        STRING_CONCAT("+= copies the whole string each time; append to one StringBuilder"),
        LIST_CONTAINS("contains and indexOf search the whole list; use a HashSet, a HashMap or a boolean[]"),
        LINEAR_SEARCH(
                "contains(x) and remove(x) search the whole collection; use a TreeSet or a HashSet, or skip old entries when you poll them"),
        PRINTF("printf and format are slow; append to a StringBuilder, and print it once"),
        REMOVE_FIRST("remove(0) and add(0, x) move every element of the list; use an ArrayDeque"),
        LINKED_LIST_GET("a LinkedList walks to the index each time; use an ArrayList, or a for-each loop"),
        BOXING("boxed numbers such as Integer and Long are objects; use int, long and arrays of them");

        private final String remedy;

        Cost(String remedy) {
            this.remedy = remedy;
        }
    }

    private final ProfiledCode code;
    private final boolean interactive;
    private final Map<Place, Double> allBytes;
    private final Map<Place, Double> boxedBytes;

    /** @param interactive then a program must flush what it prints */
    ProfileRemedies(ProfiledCode code, List<Allocated> allocations, boolean interactive) {
        this.code = code;
        this.interactive = interactive;
        List<Allocated> boxes = allocations.stream()
                .filter(each -> BOX_TYPE.matcher(each.type()).matches())
                .toList();
        allBytes = ProfileSummary.totals(allocations, Allocated::place, Allocated::bytes);
        boxedBytes = ProfileSummary.totals(boxes, Allocated::place, Allocated::bytes);
    }

    /** The greatest cost first. */
    List<Profile.Remedy> find(List<Spent> spent) {
        Map<Cost, Map<Place, Double>> costs = new EnumMap<>(Cost.class);
        for (Spent each : spent) {
            for (Call call : each.waiting() ? List.<Call>of() : each.calls()) {
                // An outer line counts only for a search, whose time may be in the user's own equals method.
                Cost cost = costOf(call);
                if (cost != null
                        && (call.equals(each.top()) || cost == Cost.LIST_CONTAINS || cost == Cost.LINEAR_SEARCH)) {
                    costs.computeIfAbsent(cost, key -> new HashMap<>()).merge(call.place(), each.nanos(), Double::sum);
                    break;
                }
            }
        }
        double least = Math.max(
                MIN_NANOS, MIN_SHARE * spent.stream().mapToDouble(Spent::nanos).sum());
        return costs.entrySet().stream()
                .filter(cost -> ProfileSummary.sum(cost.getValue()) >= least)
                .sorted(Comparator.comparingDouble(cost -> -ProfileSummary.sum(cost.getValue())))
                .map(cost -> new Profile.Remedy(
                        cost.getKey().name().toLowerCase(Locale.ROOT).replace('_', '-'),
                        ProfileSummary.largest(cost.getValue()),
                        cost.getKey().remedy))
                .toList();
    }

    private @Nullable Cost costOf(Call call) {
        String callee = call.callee();
        if (SCANS.matcher(callee).matches()) {
            return passes(call, "FileInputStream.read") ? null : Cost.SCANNER;
        }
        if (callee.matches("(PrintStream|PrintWriter|String)\\.(printf|format)")
                && !passes(call, "FileOutputStream.write")) {
            return Cost.PRINTF;
        }
        if (PRINTS.matcher(callee).matches()) {
            boolean unbuffered = callee.startsWith("PrintStream.print")
                    ? passes(call, "FileOutputStream.write")
                    : passes(call, "StreamEncoder.flush");
            return unbuffered && !interactive && !call.place().text().contains("System.err") ? Cost.PRINTLN : null;
        }
        if (JOINS.matcher(callee).matches() && code.growsString(call.place())) {
            return Cost.STRING_CONCAT;
        }
        if (SEARCHES.matcher(callee).matches()) {
            return Cost.LIST_CONTAINS;
        }
        if (SHIFTS.matcher(callee).matches()
                && AT_FRONT.matcher(call.place().text()).find()) {
            return Cost.REMOVE_FIRST;
        }
        boolean removesFromList = callee.matches("(ArrayList|LinkedList|Vector)\\.remove");
        if (passes(call, QUEUE_SEARCHES) || (removesFromList && passes(call, EQUALS))) {
            return Cost.LINEAR_SEARCH;
        }
        if (callee.equals("LinkedList.get") || callee.equals("LinkedList.set")) {
            return Cost.LINKED_LIST_GET;
        }
        return isBoxing(call) ? Cost.BOXING : null;
    }

    private boolean isBoxing(Call call) {
        double least = Math.max(MIN_BOXED_BYTES, MIN_BOXED_SHARE * allBytes.getOrDefault(call.place(), 0.0));
        boolean parses = passes(call, "Integer.parseInt") || passes(call, "Long.parseLong");
        return (passes(call, BOX_METHOD) && !parses) || boxedBytes.getOrDefault(call.place(), 0.0) >= least;
    }

    private static boolean passes(Call call, Pattern methods) {
        return call.inJdk().stream().map(Frame::name).anyMatch(methods.asMatchPredicate());
    }

    private static boolean passes(Call call, String method) {
        return call.inJdk().stream().anyMatch(frame -> frame.name().equals(method));
    }
}
