import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.Arrays;
import java.util.Collections;
import java.util.Random;

/**
 * Bounce: the shortest path of repeating letters from the top row of a hex grid to the bottom row and back.
 *
 * <p>A <i>walk</i> is like a path, but may use a tile twice. One flood fill finds the shortest walk, and no path can be
 * shorter. Two recursive searches use that bound. {@link #extend} makes the path longer tile by tile, and is quick when
 * there are few choices. {@link #resolveClashes} forbids what the shortest walk does twice, and is quick in a large area of
 * one letter. Both are exponential in the worst case, but on different grids, so they take turns until one finishes.
 * Tested against plain backtracking on thousands of small grids.
 *
 * <p>A set of tiles is a long, in which neighbours are 1, 8 or 9 bits apart. A tile's <i>role</i> is its place in the
 * pattern, whether that is in the first copy, and whether the bottom has been reached.
 */
public class Bounce {
    /** The largest grid has four rows of 7 tiles and three rows of 8, so a path has at most 52 tiles. */
    private static final int TOO_LONG = 53;

    /** Row r starts at bit 17r / 2. The rows then start 8 and 9 bits apart in turn, with an unused bit between them. */
    private static final int BITS_PER_TWO_ROWS = 17;

    /** The flood fills that {@link #resolveClashes} gets in its first turn. The number doubles in each turn. */
    private static final int FIRST_TURN_FLOODS = 32;

    /** {@link #extend} gets this many times as many flood fills, because it needs one at almost every step. */
    private static final int EXTEND_SHARE = 16;

    /** A clash's score is raised at random by up to this percentage, so that a turn does not repeat bad choices. */
    private static final int NOISE_PERCENT = 30;

    /** A split that is finished in f flood fills adds this number, divided by f, to its tile's score. */
    private static final int QUICK_SPLIT_REWARD = 64;

    private final long[] tilesWith = new long[26];
    private final long top;
    private final long bottom;
    private final int period;
    private final char[] pattern;
    private int shortest = TOO_LONG;
    private String answer = "no solution";

    /**
     * The role of each step on the way down. A path may end only in the last role, which the first copy does not have.
     */
    private final int[] roleAt = new int[TOO_LONG];

    /** Added to a role once the bottom has been reached. */
    private final int risen;

    /** Where the last flood was after each step, on the way down and on the way up. */
    private final long[] down = new long[TOO_LONG];

    private final long[] up = new long[TOO_LONG];

    /** The tiles that the last flood reached in each role. */
    private final long[] flooded;

    /** The finished searches, by role and tile. */
    private Memory[][] searched;

    /** The tile of each step of the shortest walk. */
    private final int[] walk = new int[TOO_LONG];

    /** High for a tile whose earlier splits were finished quickly. */
    private final int[] splitScore = new int[Long.SIZE];

    private final Random random = new Random(1);

    /** The tiles on which the path may end. */
    private long ends;

    /** The flood fills left in this turn. It is negative if the search was stopped early. */
    private int allowance;

    private Bounce(int rows, int columns, int period, StreamTokenizer in) throws IOException {
        long row = 0;
        for (int r = 0; r < rows; r++) {
            row = 0;
            for (int c = 0; c < columns + r % 2; c++) {
                long tile = 1L << (BITS_PER_TWO_ROWS * r / 2 + c);
                in.nextToken();
                tilesWith[in.sval.charAt(0) - 'A'] |= tile;
                row |= tile;
            }
        }
        this.top = (1L << columns) - 1;
        this.bottom = row;
        this.period = period;
        this.pattern = new char[period];
        this.risen = 2 * period;
        this.flooded = new long[2 * risen];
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

    private String solve() {
        choosePattern(0, top);
        return answer;
    }

    /** Tries every pattern that some walk from the top spells; its next letter is on a {@code reached} tile. */
    private void choosePattern(int known, long reached) {
        if (known == period) {
            search();
            return;
        }
        for (int letter = 0; letter < 26; letter++) {
            if ((reached & tilesWith[letter]) != 0) {
                pattern[known] = (char) ('A' + letter);
                choosePattern(known + 1, neighbours(reached & tilesWith[letter]));
            }
        }
    }

    private void search() {
        long[] open = new long[2 * risen]; // The tiles that may play each role. The first role is the start.
        for (int role = 0; role < open.length; role++) {
            open[role] = tilesWith[pattern[role % period] - 'A'] & (role == 0 ? top : role < risen ? ~bottom : -1L);
        }
        searched = new Memory[open.length][Long.SIZE];
        for (int turn = FIRST_TURN_FLOODS; ; turn *= 2) {
            allowance = turn;
            resolveClashes(open, top);
            if (allowance >= 0) {
                return;
            }
            allowance = EXTEND_SHARE * turn;
            // Each later start has fewer possible ends, so a search that finished for one start need not be repeated.
            for (long starts = open[0]; starts != 0; starts &= starts - 1) {
                long start = Long.lowestOneBit(starts);
                ends = top & rightOf(start);
                extend(start, 0, false, ~start, open);
            }
            if (allowance >= 0) {
                return;
            }
        }
    }

    /** Tries each way to continue a path whose tile number {@code step} is {@code tile}. */
    private void extend(long tile, int step, boolean rising, long free, long[] open) {
        if (rising && roleAt[step] == risen - 1 && (tile & ends) != 0) {
            record(step + 1);
            return;
        }
        long ways = step + 2 < shortest ? neighbours(tile) & free & open[risen + roleAt[step + 1]] : 0;
        Memory memory = null;
        if (Long.bitCount(ways) > 1) { // A forced move does not need a flood fill.
            // Reach and bound: give up unless a walk over the free tiles can still beat the best path.
            if (--allowance < 0 || flood(tile, step, rising, free, open) >= shortest) {
                return;
            }
            // Memory: give up if this tile and role were searched with all these tiles, and no more steps spent.
            free = usefulTiles();
            memory = memoryOf(tile, roleAt[step] + (rising ? risen : 0));
            if (memory.covers(free, step)) {
                return;
            }
        }
        for (ways &= free; ways != 0; ) {
            long next = rising ? Long.lowestOneBit(ways) : Long.highestOneBit(ways);
            ways -= next;
            extend(next, step + 1, rising || (next & bottom) != 0, free - next, open);
        }
        if (memory != null && allowance >= 0) {
            memory.add(free, step);
        }
    }

    private Memory memoryOf(long tile, int role) {
        int index = Long.numberOfTrailingZeros(tile);
        if (searched[role][index] == null) {
            searched[role][index] = new Memory();
        }
        return searched[role][index];
    }

    /** Finds the shortest walk from any start. If it uses a tile in two roles, tries without each of them. */
    private void resolveClashes(long[] open, long lastTiles) {
        ends = lastTiles & rightOf(Long.lowestOneBit(open[0]));
        int length = --allowance < 0 ? TOO_LONG : flood(open[0], 0, false, -1L, open);
        if (length >= shortest) {
            return;
        }
        int downSteps = traceWalk(length);
        int start = walk[0];
        int clash = chooseClash(length);
        if (clash >= 0) {
            split(open, lastTiles, walk[clash], rolesToSplit(clash, downSteps, length));
        } else if (start > walk[length - 1]) {
            // It is a path, but from right to left. The answer starts elsewhere, or ends right of this start.
            resolveClashes(close(open, start, 1), lastTiles);
            resolveClashes(open, lastTiles & rightOf(1L << start));
        } else {
            record(length);
        }
    }

    /** Follows the last flood backwards into {@link #walk}, on new tiles where it can. Returns its steps on the way down. */
    private int traceWalk(int length) {
        long used = 0;
        long candidates = Long.highestOneBit(ends & up[length - 1]);
        int downSteps = length;
        for (int step = length - 1; step >= 0; step--) {
            if (downSteps == step + 1 && (candidates & up[step]) != 0) {
                downSteps = step;
            }
            candidates &= step >= downSteps ? up[step] : down[step];
            walk[step] = Long.numberOfTrailingZeros((candidates & ~used) != 0 ? candidates & ~used : candidates);
            used |= 1L << walk[step];
            candidates = neighbours(1L << walk[step]);
        }
        return downSteps;
    }

    /** Fail first: of the steps whose tile is used again later, the one with the best score. Returns -1 if there is none. */
    private int chooseClash(int length) {
        int best = -1;
        double bestScore = 0;
        long later = 0;
        for (int step = length - 1; step >= 0; step--) {
            int tile = walk[step];
            double score =
                    (later >>> tile & 1) == 0 ? 0 : (splitScore[tile] + 1.0) * (100 + random.nextInt(NOISE_PERCENT));
            if (score > bestScore) {
                best = step;
                bestScore = score;
            }
            later |= 1L << tile;
        }
        return best;
    }

    /** For a tile that is used in both directions, all the roles of the way down. Otherwise the role of this step. */
    private int rolesToSplit(int clash, int downSteps, int length) {
        if (clash >= downSteps) {
            return 1 << risen + roleAt[clash];
        }
        for (int step = downSteps; step < length; step++) {
            if (walk[step] == walk[clash]) {
                return (1 << risen) - 1;
            }
        }
        return 1 << roleAt[clash];
    }

    /** In a path, the tile has one of these roles or it has none of them. Tries both. */
    private void split(long[] open, long lastTiles, int tile, int roles) {
        int before = allowance;
        resolveClashes(close(open, tile, ~roles), lastTiles);
        resolveClashes(close(open, tile, roles), lastTiles);
        splitScore[tile] += allowance < 0 ? 0 : QUICK_SPLIT_REWARD / (before - allowance);
    }

    /** A copy in which the tile may play none of a set of roles. */
    private static long[] close(long[] open, int tile, int roles) {
        long[] rest = open.clone();
        for (int role = 0; role < rest.length; role++) {
            rest[role] &= ~((roles >> role & 1L) << tile);
        }
        return rest;
    }

    /** Follows all walks over open, free tiles at once, and returns the length of the shortest that finishes. */
    private int flood(long tile, int from, boolean rising, long free, long[] open) {
        Arrays.fill(flooded, 0);
        down[from] = rising ? 0 : tile;
        up[from] = rising ? tile : 0;
        int length = TOO_LONG;
        for (int step = from + 1; step + 1 < shortest && (down[step - 1] | up[step - 1]) != 0; step++) {
            int role = roleAt[step];
            long onward = neighbours(down[step - 1]);
            down[step] = onward & open[role] & free & ~flooded[role];
            onward = neighbours(up[step - 1]) | onward & bottom;
            up[step] = onward & open[risen + role] & free & ~flooded[risen + role];
            flooded[role] |= down[step];
            flooded[risen + role] |= up[step];
            if (role == risen - 1 && (up[step] & ends) != 0) {
                length = Math.min(length, step + 1);
            }
        }
        return length;
    }

    /** Floods backwards from the ends. Returns the tiles of the last flood from which a walk can reach an end. */
    private long usefulTiles() {
        long useful = 0;
        long falling = 0;
        long rising = ends & flooded[2 * risen - 1];
        for (int place = period - 1; (falling | rising) != 0; ) {
            useful |= falling | rising;
            for (int role = place; role < risen; role += period) {
                flooded[role] &= ~falling;
                flooded[risen + role] &= ~rising;
            }
            place = place > 0 ? place - 1 : period - 1;
            falling = neighbours(falling | rising & bottom) & (flooded[place] | flooded[period + place]);
            rising = neighbours(rising) & (flooded[risen + place] | flooded[risen + period + place]);
        }
        return useful;
    }

    private void record(int length) {
        if (length < shortest) {
            shortest = length;
            answer = String.join("", Collections.nCopies(length / period, new String(pattern)));
        }
    }

    private static long rightOf(long tile) {
        return -(tile << 1);
    }

    private static long neighbours(long tiles) {
        return tiles << 1 | tiles >>> 1 | tiles << 8 | tiles >>> 8 | tiles << 9 | tiles >>> 9;
    }

    /** The finished searches from one tile in one role: the tiles that each could use, and the steps spent before it. */
    private static class Memory {
        private long[] tiles = new long[4];
        private int[] steps = new int[4];
        private int size;

        void add(long useful, int step) {
            if (size == tiles.length) {
                tiles = Arrays.copyOf(tiles, 2 * size);
                steps = Arrays.copyOf(steps, 2 * size);
            }
            tiles[size] = useful;
            steps[size++] = step;
        }

        boolean covers(long useful, int step) {
            for (int i = size - 1; i >= 0; i--) {
                if ((useful & ~tiles[i]) == 0 && steps[i] <= step) {
                    return true;
                }
            }
            return false;
        }
    }
}
