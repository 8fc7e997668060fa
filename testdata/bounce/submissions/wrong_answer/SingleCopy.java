import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Wrong: takes one copy of the pattern for a repetition. */
public class SingleCopy {
    private static final int TOO_LONG = 53;

    private static final long SCRAMBLE = 0x9e3779b97f4a7c15L;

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

    private final List<Map<Long, Integer>> searched = new ArrayList<>();

    private final int[] decisive = new int[64];

    private final Random random = new Random(1);
    private long ends;
    private int allowance;

    private SingleCopy(int rows, int columns, int period, StreamTokenizer in) throws IOException {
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
            System.out.println(new SingleCopy(rows, readInt(in), readInt(in), in).solve());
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

            searched.clear();
            while (searched.size() < Long.SIZE) {
                searched.add(new HashMap<>());
            }
            for (long starts = top & tilesWith[pattern[0] - 'A']; starts != 0; starts &= starts - 1) {
                search(Long.lowestOneBit(starts));
            }
            return;
        }
        for (int letter = 0; letter < 26; letter++) {
            if ((reached & tilesWith[letter]) != 0) {
                pattern[known] = (char) ('A' + letter);
                choosePattern(known + 1, neighbours(reached & tilesWith[letter]));
            }
        }
    }

    private void search(long start) {
        long[] open = new long[2 * risen];
        for (int role = 0; role < open.length; role++) {
            open[role] = tilesWith[pattern[role % period] - 'A'] & ~start & (role < risen ? ~bottom : -1L);
        }
        ends = top & -(start << 1);
        for (int turn = 32; ; turn *= 2) {
            allowance = turn;
            untangle(start, open);
            if (allowance >= 0) {
                return;
            }
            allowance = 4 * turn;
            extend(start, 0, false, start, open);
            if (allowance >= 0) {
                return;
            }
        }
    }

    private void extend(long tile, int step, boolean rising, long used, long[] open) {
        if (rising && step % period == period - 1 && (tile & ends) != 0) {
            record(step + 1);
            return;
        }

        if (--allowance < 0 || flood(tile, step, rising, used, open) >= shortest) {
            return;
        }

        Map<Long, Integer> fromHere = searched.get(Long.numberOfTrailingZeros(tile));
        long position = SCRAMBLE * (usefulTiles() << 5 | roleAt[step] + (rising ? risen : 0));
        if (fromHere.getOrDefault(position, TOO_LONG) <= step) {
            return;
        }
        for (long choices = down[step + 1] | up[step + 1]; choices != 0; ) {
            long next = rising ? Long.lowestOneBit(choices) : Long.highestOneBit(choices);
            choices -= next;
            extend(next, step + 1, rising || (next & bottom) != 0, used | next, open);
        }
        if (allowance >= 0) {
            fromHere.put(position, step);
        }
    }

    private void untangle(long start, long[] open) {
        int length = --allowance < 0 ? TOO_LONG : flood(start, 0, false, start, open);
        if (length >= shortest) {
            return;
        }

        double bestScore = 0;

        int clash = -1;
        int clashRole = 0;
        boolean sameWay = false;
        long used = 0;
        long usedRising = 0;
        long candidates = ends;
        boolean rising = true;
        for (int step = length - 1; step > 0; step--) {
            rising &= (candidates & up[step]) != 0;
            candidates &= rising ? up[step] : down[step];
            int tile = Long.numberOfTrailingZeros((candidates & ~used) != 0 ? candidates & ~used : candidates);
            int role = roleAt[step] + (rising ? risen : 0);
            double score = (used >>> tile & 1) == 0 ? 0 : (decisive[tile] + 1.0) * (100 + random.nextInt(30));
            if (score > bestScore) {
                bestScore = score;
                clash = tile;
                clashRole = role;
                sameWay = rising || (usedRising >>> tile & 1) == 0;
            }
            used |= 1L << tile;
            usedRising = rising ? used : usedRising;
            candidates = neighbours(1L << tile);
        }
        if (clash < 0) {
            record(length);
            return;
        }

        int before = allowance;
        int chosen = sameWay ? 1 << clashRole : (1 << risen) - 1;
        untangle(start, close(open, clash, ~chosen));
        untangle(start, close(open, clash, chosen));
        decisive[clash] += allowance < 0 ? 0 : 64 / (before - allowance);
    }

    private static long[] close(long[] open, int tile, int roles) {
        long[] rest = open.clone();
        for (int role = 0; role < rest.length; role++) {
            rest[role] &= ~((roles >> role & 1L) << tile);
        }
        return rest;
    }

    private int flood(long tile, int from, boolean rising, long used, long[] open) {
        Arrays.fill(flooded, 0);
        down[from] = rising ? 0 : tile;
        up[from] = rising ? tile : 0;
        int length = TOO_LONG;
        for (int step = from + 1; step + 1 < shortest && (down[step - 1] | up[step - 1]) != 0; step++) {
            int role = roleAt[step];
            long onward = neighbours(down[step - 1]);
            down[step] = onward & open[role] & ~(used | flooded[role]);
            up[step] =
                    (neighbours(up[step - 1]) | onward & bottom) & open[risen + role] & ~(used | flooded[risen + role]);
            flooded[role] |= down[step];
            flooded[risen + role] |= up[step];
            if (role % period == period - 1 && (up[step] & ends) != 0) {
                length = Math.min(length, step + 1);
            }
        }
        return length;
    }

    private long usefulTiles() {
        long useful = 0;
        long falling = 0;
        long rising = ends & (flooded[2 * risen - 1] | flooded[risen + period - 1]);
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

    private static long neighbours(long tiles) {
        return tiles << 1 | tiles >>> 1 | tiles << 8 | tiles >>> 8 | tiles << 9 | tiles >>> 9;
    }
}
