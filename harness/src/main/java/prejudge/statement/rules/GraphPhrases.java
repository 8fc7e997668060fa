package prejudge.statement.rules;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The phrases about trees and graphs. Together they give one rule, about the first two columns that can be the ends of edges. */
final class GraphPhrases {
    private static final Pattern DIRECTED =
            Pattern.compile("(?i)(?<!un|bi|non-|bi-)directed|one-way|unidirectional|(?<!un|non-)oriented");
    private static final Pattern GRAPH_WORDS =
            Pattern.compile("(?i)\\b(tree|graph|edges?|roads?|connect\\w*|vertices|nodes|cities)\\b");
    private static final Pattern VERTICES =
            Pattern.compile("(?i)\\b(vertex|vertices|nodes?|edges?|root\\w*|hierarchy)\\b");
    private static final String EDGE = "(?:edges?|roads?|arcs?|connections?|paths?|pairs?|routes?|flights?)";

    private final Draft draft;
    private final boolean isDirected;
    private final boolean speaksOfVertices;
    private final Set<String> traits = new TreeSet<>();
    private String ends = "";
    private String different = "";
    private String vertices = "";
    private boolean isTree;

    GraphPhrases(Draft draft) {
        this.draft = draft;
        speaksOfVertices = draft.sentences.stream().anyMatch(sentence -> sentence.has(VERTICES));
        isDirected = draft.sentences.stream().anyMatch(sentence -> sentence.has(DIRECTED));
        if (draft.sentences.stream().anyMatch(sentence -> sentence.has(GRAPH_WORDS))) {
            draft.layout.rows().stream()
                    .filter(row -> row.repeat() != null && row.fields().size() > 1)
                    .anyMatch(this::takeAsEdges);
        }
    }

    /** If there is one edge less than vertices, and the samples are trees, it is a tree whatever words say so. */
    private boolean takeAsEdges(Layout.Row row) {
        String from = row.fields().get(0).variable().name();
        String to = row.fields().get(1).variable().name();
        for (Declaration count : draft.variables()) {
            for (String first : List.of("", " from 0")) {
                String own = count.name() + first;
                String graph = "(" + from + ", " + to + ") is a %s on " + own;

                boolean hasTreeEdges = requireNonNull(row.repeat())
                        .text()
                        .matches(Pattern.quote(count.name()) + "-1|2\\.\\." + Pattern.quote(count.name()));
                boolean isNamedAsLimit = draft.lines().stream()
                        .anyMatch(line -> line.matches(".*\\b" + Pattern.quote(from) + "(_\\w)?\\b[^<]*(<=?[^<]*)?<=? "
                                + Pattern.quote(count.name()) + "\\b.*"));
                if (!draft.layout.isList(count)
                        && (hasTreeEdges || isNamedAsLimit)
                        && draft.holds(List.of(graph.formatted("graph")))) {
                    ends = "(" + from + ", " + to + ")";
                    different = from + " != " + to;
                    vertices = own;
                    isTree = hasTreeEdges && draft.holds(List.of(graph.formatted("tree")));
                    return true;
                }
            }
        }
        return false;
    }

    boolean hasEdges() {
        return !ends.isEmpty();
    }

    boolean isTree() {
        return isTree;
    }

    List<Phrase> all() {
        String noLoops = "(self[- ]?)?loops?|" + EDGE
                + " (that )?(connect\\w*|join\\w*|from|go\\w*|lead\\w*) (\\w+ ){1,3}(to|with|and) itself|(connects?|between|joins?) (two )?(different|distinct) \\w+";
        String noRepeats = "(multi(ple)?|parallel|duplicated?|repeated|double)[- ]?" + EDGE
                + "|(at most|no more than|not more than) one (\\w+ )?" + EDGE + "[^.,;]*|no (two )?" + EDGE
                + " [^.,;]*(same pair|twice|more than once)[^.,;]*";
        return List.of(
                Phrase.of(
                        "(\\b(forms?|describes?|represents?|constitutes?|makes?|indeed|valid|correct|undirected|rooted|weighted|connected|an?|is) )*\\btree\\b|exactly one (simple )?path[^.,;]*",
                        (found, sentence) -> isTree || (found.group().endsWith("tree") && !speaksOfVertices)),
                Phrase.of(noLoops, (found, sentence) -> hasEdges() && withoutLoops()),
                Phrase.of(noRepeats, (found, sentence) -> hasEdges() && withoutRepeats()),
                Phrase.of(
                        "\\b(is|be|a|an|and|undirected,?|weighted|simple) +connected\\b(?! (by|to|with|component))|(reach|get|travel|go|path|way|route)[^.,;]{0,40}\\b(any|every|each|all)\\b[^.,;]{0,40}\\b(any|every|each|other|two)\\b[^.,;]*"
                                + "|\\b(any|every|each)\\b[^.,;]{0,40}(reach|get|travel|path|way|route)[^.,;]{0,40}\\b(any|every|each|other)\\b[^.,;]*",
                        (found, sentence) -> isTree || (hasEdges() && !isDirected && add("connected"))),
                Phrase.of(
                        "\\bsimple\\b(?! (path|cycle|way))",
                        (found, sentence) -> hasEdges() && withoutLoops() && withoutRepeats()),
                Phrase.of(
                        "\\bacyclic\\b|(no|not (contain|have)( any)?) (directed )?cycles",
                        (found, sentence) -> isTree || (hasEdges() && isDirected && add("acyclic"))));
    }

    private boolean withoutLoops() {
        return isTree || draft.add(different);
    }

    private boolean withoutRepeats() {
        return isTree || (isDirected ? draft.add(ends + " is distinct") : add("simple"));
    }

    private boolean add(String trait) {
        boolean holds = draft.holds(List.of(ends + " is a " + trait + " graph on " + vertices));
        if (holds) {
            traits.add(trait);
        }
        return holds;
    }

    /** Adds the one rule that has all that was read. */
    void finish() {
        if (isTree || !traits.isEmpty()) {
            draft.add(ends + " is a " + (isTree ? "tree" : String.join(" ", traits) + " graph") + " on " + vertices);
        }
    }
}
