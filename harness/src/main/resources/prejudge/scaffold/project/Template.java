import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.StringTokenizer;

public class Template {
    static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static PrintWriter out = new PrintWriter(System.out);
    static StringTokenizer words = new StringTokenizer("");

    public static void main(String[] args) throws IOException {
        // Read with next(), and print with out.println().
        out.close();
    }

    static String next() throws IOException {
        while (!words.hasMoreTokens()) {
            words = new StringTokenizer(in.readLine());
        }
        return words.nextToken();
    }
}
