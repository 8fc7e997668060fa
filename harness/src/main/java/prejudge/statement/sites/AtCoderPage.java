package prejudge.statement.sites;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import prejudge.problem.Arena;

/** A task of AtCoder, or all the tasks of a contest for printing. */
final class AtCoderPage {
    private AtCoderPage() {}

    /** Empty if the page is not from this site. */
    static List<Page> read(Document document) {
        if (document.select("#task-statement, span.lang-en, div.part > section > h3")
                .isEmpty()) {
            return List.of();
        }
        document.select("span.lang-ja, .btn, .div-btn-copy, .source-code-for-copy")
                .remove();
        List<Element> tasks = document.select("#task-statement").stream()
                .map(statement -> requireNonNull(statement.parent()))
                .toList();
        return (tasks.isEmpty() ? List.of(document.body()) : tasks)
                .stream()
                        .map(task -> new Page(task.select("span.h2").text(), Arena.ATCODER, HtmlText.of(task)))
                        .toList();
    }
}
