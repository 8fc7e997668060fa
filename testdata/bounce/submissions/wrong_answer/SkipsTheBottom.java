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

/** Wrong: turns back without touching the bottom row. */
public class SkipsTheBottom {
    private static final int TOO_LONG = 53;

    private final long[] tilesWith = new long[26];
    private final long top;
    private final long bottom;
    private final int period;
    private final char[] pattern;
    private int shortest = TOO_LONG;
    private String answer = "no solution";

    private final int[] roleAt = new int[TOO_LONG];

    private final int risen;

    private final long[] down = new long[TOO_LONG];

    private final long[] up = new long[TOO_LONG];
    private final long[] flooded;

    private Memory[][] searched;

    private final int[] decisive = new int[Long.SIZE];

    private final Random random = new Random(1);
    private long ends;
    private int allowance;

    private SkipsTheBottom(int rows, int columns, int period, StreamTokenizer in) throws IOException {
        long row = 0;
        for (int r = 0; r < rows; r++) {
            row = 0;
            for (int c = 0; c < columns + r % 2; c++) {
                long tile = 1L << (17 * r / 2 + c);
                in.nextToken();
                tilesWith[in.sval.charAt(0) - 'A'] |= tile;
                row |= tile;
            }
        }
        this.top = (1L << columns) - 1;
        this.bottom = row | ~top;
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
            System.out.println(new SkipsTheBottom(rows, readInt(in), readInt(in), in).solve());
        }
    }

    private static int readInt(StreamTokenizer in) throws IOException {
        return in.nextToken() == StreamTokenizer.TT_EOF ? 0 : (int) in.nval;
    }

    private String solve() {
        choosePattern(0, top);
        return answer;
    }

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
        long[] open = new long[2 * risen];
        for (int role = 0; role < open.length; role++) {
            open[role] = tilesWith[pattern[role % period] - 'A'] & (role == 0 ? top : role < risen ? ~bottom : -1L);
        }
        searched = new Memory[open.length][Long.SIZE];
        for (int turn = 32; ; turn *= 2) {
            allowance = turn;
            untangle(open, top);
            if (allowance >= 0) {
                return;
            }
            allowance = 16 * turn;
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

    private void extend(long tile, int step, boolean rising, long free, long[] open) {
        if (rising && roleAt[step] == risen - 1 && (tile & ends) != 0) {
            record(step + 1);
            return;
        }
        long ways = step + 2 < shortest ? neighbours(tile) & free & open[risen + roleAt[step + 1]] : 0;
        Memory memory = null;
        if (Long.bitCount(ways) > 1) {
            if (--allowance < 0 || flood(tile, step, rising, free, open) >= shortest) {
                return;
            }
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

    private void untangle(long[] open, long lastTiles) {
        ends = lastTiles & rightOf(Long.lowestOneBit(open[0]));
        int length = --allowance < 0 ? TOO_LONG : flood(open[0], 0, false, -1L, open);
        if (length >= shortest) {
            return;
        }
        double bestScore = 0;
        int clash = -1;
        int clashRole = 0;
        boolean sameWay = false;
        long used = 0;
        long usedRising = 0;
        long end = Long.highestOneBit(ends & up[length - 1]);
        long candidates = end;
        int tile = 0;
        boolean rising = true;
        for (int step = length - 1; step >= 0; step--) {
            rising &= (candidates & up[step]) != 0;
            candidates &= rising ? up[step] : down[step];
            tile = Long.numberOfTrailingZeros((candidates & ~used) != 0 ? candidates & ~used : candidates);
            double score = (used >>> tile & 1) == 0 ? 0 : (decisive[tile] + 1.0) * (100 + random.nextInt(30));
            if (score > bestScore) {
                bestScore = score;
                clash = tile;
                clashRole = roleAt[step] + (rising ? risen : 0);
                sameWay = rising || (usedRising >>> tile & 1) == 0;
            }
            used |= 1L << tile;
            usedRising = rising ? used : usedRising;
            candidates = neighbours(1L << tile);
        }
        if (clash >= 0) {
            int chosen = sameWay ? 1 << clashRole : (1 << risen) - 1;
            int before = allowance;
            untangle(close(open, clash, ~chosen), lastTiles);
            untangle(close(open, clash, chosen), lastTiles);
            decisive[clash] += allowance < 0 ? 0 : 64 / (before - allowance);
        } else if (1L << tile > end) {
            untangle(close(open, tile, 1), lastTiles);
            untangle(open, lastTiles & rightOf(1L << tile));
        } else {
            record(length);
        }
    }

    private static long[] close(long[] open, int tile, int roles) {
        long[] rest = open.clone();
        for (int role = 0; role < rest.length; role++) {
            rest[role] &= ~((roles >> role & 1L) << tile);
        }
        return rest;
    }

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
