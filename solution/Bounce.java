import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.Random;

/**
 * Bounce: the shortest path of repeating letters from the top row of a hex grid to the bottom row and back.
 *
 * <p>A <i>walk</i> is like a path, but may use a tile twice. One flood fill finds the shortest walk, and no path can be
 * shorter. Two recursive searches use that bound. {@link Search#extend} makes the path longer tile by tile, and is quick
 * when there are few choices. {@link Search#resolveClashes} forbids what the shortest walk does twice, and is quick in a
 * large area of one letter, such as the case max-one-gap. Both are exponential in the worst case, but on different grids,
 * so they take turns until one finishes. Tested against plain backtracking on thousands of small grids.
 *
 * <p>A set of tiles is a long, in which neighbours are 1, 8 or 9 bits apart. A tile's <i>role</i> is its place in the
 * pattern, whether that is in the first copy, and whether the bottom has been reached. Only the last role may end a path.
 */
public class Bounce {
    /** The largest grid has four rows of 7 tiles and three rows of 8, so a path has at most 52 tiles. */
    private static final int TOO_LONG = 53;

    /** What each of the six directions adds to a tile's bit number. Direction 5 - d is the opposite of d. */
    private static final int[] OFFSETS = {1, 8, 9, -9, -8, -1};

    /** {@link Search#extend} gets this many times as many flood fills in a turn, because its fills are simpler. */
    private static final int EXTEND_SHARE = 8;

    private final long[] tilesWith = new long[26];
    private final long top;
    private final long bottom;
    private final int period;
    private final int risen; // Added to a role once the bottom has been reached.
    private final int[] roleAt = new int[TOO_LONG]; // The role of each step on the way down.

    /** The tiles that the last walks entered at each step: in six directions on the way down, then six on the way up. */
    private final long[][] entered = new long[TOO_LONG][12];

    private final Queue<Search> unfinished = new ArrayDeque<>();
    private final Random random = new Random(1);
    private int shortest = TOO_LONG;
    private String answer = "no solution";

    private Bounce(int rows, int columns, int period, StreamTokenizer in) throws IOException {
        long row = 0;
        for (int r = 0; r < rows; r++) {
            row = 0;
            for (int c = 0; c < columns + r % 2; c++) {
                long tile = 1L << (17 * r / 2 + c); // Rows start 8 and 9 bits apart in turn, so one bit is unused.
                in.nextToken();
                tilesWith[in.sval.charAt(0) - 'A'] |= tile;
                row |= tile;
            }
        }
        this.top = (1L << columns) - 1;
        this.bottom = row;
        this.period = period;
        this.risen = 2 * period;
        for (int step = 0; step < TOO_LONG; step++) {
            roleAt[step] = step < period ? step : period + step % period;
        }
    }

    public static void main(String[] args) throws IOException {
        File file = new File("bounce.in");
        InputStream input = file.exists() ? new FileInputStream(file) : System.in;
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(input)));
        for (int rows = readInt(in); rows != 0; rows = readInt(in)) {
            System.out.println(new Bounce(rows, readInt(in), readInt(in), in).solve());
        }
    }

    private static int readInt(StreamTokenizer in) throws IOException {
        return in.nextToken() == StreamTokenizer.TT_EOF ? 0 : (int) in.nval;
    }

    /** The patterns take turns too, because a path of one pattern limits the length for all the others. */
    private String solve() {
        listPatterns("", top);
        while (!unfinished.isEmpty()) {
            unfinished.remove().takeTurn();
        }
        return answer;
    }

    /** Lists the patterns that can be spelt from the top row. The next letter is on a {@code reached} tile. */
    private void listPatterns(String known, long reached) {
        for (char letter = 'A'; letter <= 'Z' && known.length() < period; letter++) {
            long tiles = reached & tilesWith[letter - 'A'];
            if (tiles != 0) {
                // This uses concat, because the first string concatenation with + is slow in a cold JVM.
                listPatterns(known.concat(String.valueOf(letter)), neighbours(tiles));
            }
        }
        // Symmetry: a path read backwards spells the reverse pattern, so only one of the two is searched.
        if (known.length() == period && known.compareTo(reverse(known)) <= 0) {
            unfinished.add(new Search(known));
        }
    }

    private static String reverse(String text) {
        return new StringBuilder(text).reverse().toString();
    }

    private static long neighbours(long tiles) {
        return tiles << 1 | tiles >>> 1 | tiles << 8 | tiles >>> 8 | tiles << 9 | tiles >>> 9;
    }

    /** The length of the shortest walk over open tiles that never steps straight back, if it could be a new best. */
    private int shortestWalk(long[] open) {
        Arrays.fill(entered[0], 0, 6, open[0]);
        long front = open[0];
        for (int step = 1; step + 1 < shortest && front != 0; step++) {
            front = advance(entered[step - 1], entered[step], open[roleAt[step]], open[risen + roleAt[step]]);
            if (roleAt[step] == risen - 1 && endsIn(entered[step]) != 0) {
                return step + 1;
            }
        }
        return TOO_LONG;
    }

    /** Makes one step on both ways, and returns the tiles that it enters. A step onto the bottom starts the way up. */
    private long advance(long[] from, long[] to, long openDown, long openUp) {
        spread(from, to, 0);
        spread(from, to, 6);
        long front = 0;
        for (int d = 0; d < 6; d++) {
            to[6 + d] = (to[6 + d] | to[d] & bottom) & openUp;
            to[d] &= openDown;
            front |= to[d] | to[6 + d];
        }
        return front;
    }

    /** Makes one step from six sets of tiles. A tile that was entered in only one direction cannot be left backwards. */
    private static void spread(long[] from, long[] to, int first) {
        long once = 0;
        long twice = 0;
        for (int d = first; d < first + 6; d++) {
            twice |= once & from[d];
            once |= from[d];
        }
        for (int d = 0; d < 3; d++) {
            to[first + d] = (twice | once & ~from[first + 5 - d]) << OFFSETS[d];
            to[first + 5 - d] = (twice | once & ~from[first + d]) >>> OFFSETS[d];
        }
    }

    private long endsIn(long[] ways) {
        return top & (ways[6] | ways[7] | ways[8] | ways[9] | ways[10] | ways[11]);
    }

    /** Follows the shortest walk backwards, on new tiles where it can. Returns its tiles, and fills in their roles. */
    private int[] traceWalk(int length, int[] rolesOf) {
        int[] walk = new int[length];
        walk[length - 1] = Long.numberOfTrailingZeros(endsIn(entered[length - 1]));
        int firstWay = 6;
        int lastWay = 11;
        for (int step = length - 1; step > 0; step--) {
            int tile = walk[step];
            int chosen = -1;
            for (int way = firstWay; way <= lastWay; way++) {
                int before = tile - OFFSETS[way % 6];
                boolean straightBack = step + 1 < length && before == walk[step + 1];
                if ((entered[step][way] >>> tile & 1) != 0 && !straightBack && (chosen < 0 || rolesOf[before] == 0)) {
                    chosen = way;
                    walk[step - 1] = before;
                }
            }
            boolean rising = chosen >= 6;
            rolesOf[tile] |= 1 << (rising ? risen : 0) + roleAt[step];
            firstWay = rising && (bottom >>> tile & 1) == 0 ? 6 : 0; // The way down ends before a bottom tile.
            lastWay = rising ? 11 : 5;
        }
        rolesOf[walk[0]] |= 1;
        return walk;
    }

    /** The search for the paths that spell one pattern. A path may end on either side of its start. */
    private final class Search {
        private final String pattern;

        /** The tiles that may play each role. The first role is the start. */
        private final long[] tilesFor = new long[2 * risen];

        /** High for a tile whose earlier splits were finished quickly. */
        private final double[] splitScore = new double[Long.SIZE];

        /** For each state of {@link #extend}, the sets of free tiles with which it has been searched to the end. */
        private final Map<Integer, long[]> searched = new HashMap<>();

        private long turn = 512; // Half of the flood fills that the next turn gets.
        private long allowance; // The flood fills that are left. It is negative if the search was stopped early.

        Search(String pattern) {
            this.pattern = pattern;
            for (int role = 0; role < risen; role++) {
                tilesFor[risen + role] = tilesWith[pattern.charAt(role % period) - 'A'];
                tilesFor[role] = tilesFor[risen + role] & (role == 0 ? top : ~bottom);
            }
        }

        void takeTurn() {
            turn *= 2;
            allowance = turn;
            resolveClashes(tilesFor);
            if (allowance < 0) {
                allowance = EXTEND_SHARE * turn;
                for (long starts = tilesFor[0]; starts != 0; starts &= starts - 1) {
                    long start = Long.lowestOneBit(starts);
                    extend(start, 0, false, ~start, start);
                }
            }
            if (allowance < 0) {
                unfinished.add(this);
            }
        }

        /** Finds the shortest walk. If a tile has two roles in it, tries without each of them. */
        private void resolveClashes(long[] open) {
            int length = --allowance < 0 ? TOO_LONG : shortestWalk(open);
            if (length == TOO_LONG) {
                return;
            }
            int[] rolesOf = new int[Long.SIZE];
            int[] walk = traceWalk(length, rolesOf);
            int tile = chooseClash(walk, rolesOf);
            if (tile < 0) {
                record(length, walk[0] < walk[length - 1]);
                return;
            }
            int roles = rolesToSplit(rolesOf[tile]);
            long before = allowance;
            resolveClashes(close(open, tile, ~roles));
            resolveClashes(close(open, tile, roles));
            splitScore[tile] += allowance < 0 ? 0 : 64.0 / (before - allowance);
        }

        /** Fail first: the tile with two roles that has the best score, or -1. Noise makes the turns differ. */
        private int chooseClash(int[] walk, int[] rolesOf) {
            int best = -1;
            double bestScore = 0;
            for (int tile : walk) {
                boolean clash = Integer.bitCount(rolesOf[tile]) > 1;
                double score = clash ? (splitScore[tile] + 1) * (100 + random.nextInt(30)) : 0;
                if (score > bestScore) {
                    best = tile;
                    bestScore = score;
                }
            }
            return best;
        }

        /** A set with some of these roles but not all: those of the way down if both ways have one, or else one role. */
        private int rolesToSplit(int roles) {
            int wayDown = (1 << risen) - 1;
            boolean bothWays = (roles & wayDown) != 0 && (roles & ~wayDown) != 0;
            return bothWays ? wayDown : Integer.lowestOneBit(roles);
        }

        /** A copy in which the tile may play none of a set of roles. */
        private long[] close(long[] open, int tile, int roles) {
            long[] rest = open.clone();
            for (int role = 0; role < rest.length; role++) {
                rest[role] &= ~((roles >> role & 1L) << tile);
            }
            return rest;
        }

        /** Tries each way to continue a path whose tile number {@code step} is {@code tile}. */
        private void extend(long tile, int step, boolean rising, long free, long start) {
            if (rising && roleAt[step] == risen - 1 && (tile & top) != 0) {
                record(step + 1, start < tile);
                return;
            }
            long ways = step + 2 < shortest ? neighbours(tile) & free & tilesFor[risen + roleAt[step + 1]] : 0;
            boolean choice = Long.bitCount(ways) > 1; // A forced move does not need a flood fill.
            if (choice) {
                free = --allowance < 0 ? 0 : usefulTiles(flood(tile, step, rising, free));
                if (free == 0 || wasSearched(state(tile, step, rising), free)) {
                    return;
                }
            }
            for (ways &= free; ways != 0; ways &= ways - 1) {
                long next = Long.lowestOneBit(ways);
                extend(next, step + 1, rising || (next & bottom) != 0, free - next, start);
            }
            if (choice && allowance >= 0) {
                remember(state(tile, step, rising), free);
            }
        }

        /** Follows all walks over free tiles that could be a new best. Returns the tiles that they reach in each role. */
        private long[] flood(long tile, int from, boolean rising, long free) {
            long[] reached = new long[2 * risen];
            long down = rising ? 0 : tile;
            long up = rising ? tile : 0;
            for (int step = from + 1; step + 1 < shortest && (down | up) != 0; step++) {
                int role = roleAt[step];
                long onward = neighbours(up) | neighbours(down) & bottom;
                up = onward & tilesFor[risen + role] & free & ~reached[risen + role];
                down = neighbours(down) & tilesFor[role] & free & ~reached[role];
                reached[role] |= down;
                reached[risen + role] |= up;
            }
            return reached;
        }

        /** Floods backwards from the ends. Returns the reached tiles from which a walk can reach an end. */
        private long usefulTiles(long[] reached) {
            long useful = 0;
            long down = 0;
            long up = top & reached[2 * risen - 1];
            for (int place = period - 1; (down | up) != 0; ) {
                useful |= down | up;
                for (int role = place; role < risen; role += period) {
                    reached[role] &= ~down;
                    reached[risen + role] &= ~up;
                }
                place = (place == 0 ? period : place) - 1;
                down = neighbours(down | up & bottom) & (reached[place] | reached[period + place]);
                up = neighbours(up) & (reached[risen + place] | reached[risen + period + place]);
            }
            return useful;
        }

        /** Until a path is found, the number of steps does not limit a search, so only the role matters. */
        private int state(long tile, int step, boolean rising) {
            int progress = shortest == TOO_LONG ? roleAt[step] : step;
            return (2 * progress + (rising ? 1 : 0)) * Long.SIZE + Long.numberOfTrailingZeros(tile);
        }

        private boolean wasSearched(int state, long free) {
            for (long earlier : searched.getOrDefault(state, new long[0])) {
                if ((free & ~earlier) == 0) {
                    return true;
                }
            }
            return false;
        }

        private void remember(int state, long free) {
            long[] earlier = searched.getOrDefault(state, new long[0]);
            long[] all = Arrays.copyOf(earlier, earlier.length + 1);
            all[earlier.length] = free;
            searched.put(state, all);
        }

        private void record(int length, boolean leftToRight) {
            if (length < shortest) {
                shortest = length;
                String letters = String.join("", Collections.nCopies(length / period, pattern));
                answer = leftToRight ? letters : reverse(letters);
            }
        }
    }
}
