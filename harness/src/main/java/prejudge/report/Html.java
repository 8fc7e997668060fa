package prejudge.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jsoup.Jsoup;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import prejudge.app.Results;
import prejudge.app.RunSolution;
import prejudge.grade.CaseResult;
import prejudge.grade.RunResult;
import prejudge.grade.Verdict;
import prejudge.grade.compare.OutputResult;
import prejudge.io.SafeFiles;
import prejudge.io.TextFiles;
import prejudge.io.UserInputException;
import prejudge.problem.Problem;

/** Writes runs as one HTML page, which needs no other file and runs no script. */
public final class Html {
    private static final String MARK = "<meta name=\"generator\" content=\"Prejudge\">";
    private static final int DETAILED_CASES = 50;

    /** The position of the limit in the chart. The rest of the width shows times over the limit. */
    private static final double LIMIT_PERCENT = 80;

    private Html() {}

    /** An earlier report may be replaced, but no other file. */
    public static void requireWritable(Path file) throws IOException {
        if (Files.exists(file)
                && (Files.isDirectory(file)
                        || (Files.size(file) > 0 && !TextFiles.head(file, 1000).contains(MARK)))) {
            throw new UserInputException(
                    file, "exists and is not a report, so it was not changed; give --report another name");
        }
    }

    public static void write(Path file, Results<RunSolution.Result> runs) throws IOException {
        Document page = Jsoup.parse(
                "<!doctype html><html lang=\"en\"><head><meta charset=\"utf-8\">" + MARK
                        + "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">"
                        + "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">");
        page.outputSettings().prettyPrint(false);
        page.title(runs.conclusion().verdict() + " - Prejudge");
        page.head()
                .appendElement("style")
                .appendChild(
                        new DataNode(IOUtils.toString(requireNonNull(Html.class.getResource("report.css")), UTF_8)));
        Element main = page.body().appendElement("main");
        runs.items()
                .forEach(item ->
                        section(main.appendElement("section"), item.result().run()));
        runs.refused().forEach((name, message) -> {
            Element section = main.appendElement("section");
            heading(section, "h1", Verdict.JE, name);
            add(section, "pre", message);
        });
        requireWritable(file);
        SafeFiles.replace(file, page.outerHtml().getBytes(UTF_8));
    }

    private static void section(Element section, RunResult run) {
        Problem problem = run.problem();
        heading(section, "h1", run.verdict(), run.solution() + " on " + problem.name());
        add(section, "p", Formats.summary(run));
        add(section, "p", Formats.conditions(problem, run.solution())).addClass("faint");
        Stream.concat(problem.notes().stream(), run.warnings().stream())
                .forEach(note -> add(section, "p", note).addClass("faint"));
        if (run.cases().isEmpty()) {
            add(section, "pre", run.message());
            return;
        }
        add(section, "h2", "Time against the limit");
        Element chart = section.appendElement("div").addClass("chart");
        add(
                chart.appendElement("div")
                        .addClass("case")
                        .appendElement("span")
                        .addClass("track axis"),
                "span",
                "limit " + problem.limits().time());
        int detailed = 0;
        for (CaseResult result : run.cases()) {
            Element name = bar(chart.appendElement("div").addClass("case"), result, problem);
            if (result.verdict() != Verdict.AC && detailed++ < DETAILED_CASES) {
                String id = "case-" + section.elementSiblingIndex() + "-" + detailed;
                name.tagName("a").attr("href", "#" + id);
                details(section.appendElement("article").id(id), result);
            }
        }
    }

    /** Returns the element that holds the case's name. */
    private static Element bar(Element row, CaseResult result, Problem problem) {
        badge(row, result.verdict());
        Element name = add(row, "span", result.name()).addClass("name");
        double percent =
                Math.min(100, LIMIT_PERCENT * result.timeMs() / problem.limits().millis());
        row.appendElement("span")
                .addClass("track")
                .appendElement("span")
                .addClass("bar " + cssClass(result.verdict()))
                .attr("style", "width:" + Formats.number(percent) + "%");
        add(row, "span", Formats.millis(result.timeMs()) + (result.warm() ? " warm" : ""))
                .addClass("figure time");
        add(row, "span", Formats.megabytes(result.memoryKb())).addClass("figure faint memory");
        return name;
    }

    private static void details(Element article, CaseResult result) {
        heading(article, "h2", result.verdict(), result.name());
        add(article, "p", result.message());
        CaseResult.Evidence evidence = result.evidence();
        if (evidence != null) {
            labelled(article, "Input", evidence.input().text());
            if (!evidence.expected().text().isEmpty()
                    || !evidence.received().text().isEmpty()) {
                difference(article.appendElement("table"), evidence);
            }
            labelled(article, "Trace", evidence.trace());
        }
        labelled(article, "Debug output", result.debug().text());
    }

    private static void difference(Element table, CaseResult.Evidence evidence) {
        Element head = table.appendElement("tr");
        add(head, "th", "Expected");
        add(head, "th", "Received");
        List<SideBySide.Row> rows = SideBySide.rows(evidence.outcome());
        if (rows.isEmpty()) {
            Element row = table.appendElement("tr");
            add(row, "td", evidence.expected().text().stripTrailing());
            add(row, "td", evidence.received().text().stripTrailing());
        }
        for (SideBySide.Row each : rows) {
            Element row = table.appendElement("tr").addClass(each.differs() ? "differs" : "same");
            cell(row, each.expected());
            cell(row, each.received());
        }
    }

    private static void cell(Element row, OutputResult.@Nullable Line line) {
        Element cell = row.appendElement("td");
        if (line != null) {
            add(cell, "span", Long.toString(line.number())).addClass("number");
            cell.appendText(Formats.plain(line.text()));
        }
    }

    private static void labelled(Element parent, String label, String text) {
        if (!text.isEmpty()) {
            add(parent, "h3", label);
            add(parent, "pre", text);
        }
    }

    private static void heading(Element parent, String tag, Verdict verdict, String text) {
        Element heading = parent.appendElement(tag);
        badge(heading, verdict);
        heading.appendText(" " + Formats.plain(text));
    }

    private static void badge(Element parent, Verdict verdict) {
        add(parent, "span", verdict.name()).addClass("badge " + cssClass(verdict));
    }

    private static String cssClass(Verdict verdict) {
        return switch (verdict) {
            case AC -> "good";
            case RAN, JE -> "unsure";
            default -> "bad";
        };
    }

    private static Element add(Element parent, String tag, String text) {
        return parent.appendElement(tag).text(Formats.plain(text));
    }
}
