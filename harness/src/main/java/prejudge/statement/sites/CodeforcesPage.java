package prejudge.statement.sites;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jsoup.nodes.Document;
import prejudge.problem.Arena;

/** A problem or the complete problemset of a Codeforces contest. */
final class CodeforcesPage {
    private CodeforcesPage() {}

    /** Empty if the page is not from this site. */
    static List<Page> read(Document document) {
        document.select(".input-output-copier").remove();
        return document.select("div.header:has(> .title):has(> .time-limit)").stream()
                .map(header -> new Page(
                        header.select("> .title").text(),
                        Arena.CODEFORCES,
                        HtmlText.of(requireNonNull(header.parent()))))
                .toList();
    }
}
