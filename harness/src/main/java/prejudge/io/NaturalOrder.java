package prejudge.io;

/** Sorts the numbers in names by value: 2 before 10. */
public final class NaturalOrder {
    private NaturalOrder() {}

    public static int compare(String left, String right) {
        int i = 0;
        int j = 0;
        while (i < left.length() && j < right.length()) {
            int leftEnd = digitsEnd(left, i);
            int rightEnd = digitsEnd(right, j);
            boolean numbers = leftEnd > i && rightEnd > j;
            int order = numbers
                    ? compareNumbers(left.substring(i, leftEnd), right.substring(j, rightEnd))
                    : Character.toLowerCase(left.charAt(i)) - Character.toLowerCase(right.charAt(j));
            if (order != 0) {
                return order;
            }
            i = numbers ? leftEnd : i + 1;
            j = numbers ? rightEnd : j + 1;
        }
        int order = (left.length() - i) - (right.length() - j);
        return order != 0 ? order : left.compareTo(right);
    }

    private static int compareNumbers(String left, String right) {
        int longer = left.length() - right.length();
        return ("0".repeat(Math.max(0, -longer)) + left).compareTo("0".repeat(Math.max(0, longer)) + right);
    }

    private static int digitsEnd(String text, int from) {
        int end = from;
        while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
            end++;
        }
        return end;
    }
}
