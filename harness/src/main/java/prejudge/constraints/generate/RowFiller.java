package prejudge.constraints.generate;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Interval;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.Variable;
import prejudge.constraints.plan.Draft;
import prejudge.constraints.plan.RuleOccurrence;
import prejudge.constraints.plan.Stuck;

/** Fills a group of lists, whose lengths are already chosen, one row at a time. */
final class RowFiller {
    private static final int ROW_ATTEMPTS = 300;

    /** A row that still breaks a rule after this many attempts gives up what was proposed for it. */
    private static final int ATTEMPTS_WITH_PROPOSALS = 3;

    private final Work work;
    private final Draft draft;
    private final ListGroup group;
    private final List<Slot> slots = new ArrayList<>();
    private final Map<Rule.Distinct, Set<Object>> seen = new LinkedHashMap<>();

    /** One list. {@code proposal} has wishes for its first elements, which replace those of the choices. */
    private record Slot(Variable list, Picker picker, long[] proposal) {}

    /** A sum that is being added up, with the range of any one term. */
    private record Total(Expr.Sum sum, List<Expr.Ref> refs, Variable list, Interval term) {}

    /** Only the rules that {@code isUsed} accepts are met. */
    RowFiller(Work work, ListGroup group, Map<Variable, long[]> proposals, Predicate<RuleOccurrence> isUsed) {
        this.work = work;
        this.group = group;
        draft = work.draft;
        for (Variable list : group.lists()) {
            List<RuleOccurrence> occurrences = work.plan.occurrencesOf(list.element()).stream()
                    .filter(isUsed)
                    .toList();
            boolean isDistinct =
                    !list.isText() && work.plan.rules.isDistinct(List.of(list), Rule.Distinct.Items.ELEMENTS);
            Picker picker = new Picker(work, list.element(), occurrences, isDistinct);
            slots.add(new Slot(list, picker, proposals.getOrDefault(list, new long[0])));
        }
        group.distinct().forEach(rule -> seen.put(rule, new HashSet<>()));
    }

    void fill(Choices choices) throws Stuck {
        List<Total> totals = new ArrayList<>();
        for (Expr.Sum sum : group.sums()) {
            work.ranges.reset(sum);
            totals.add(new Total(sum, sum.term().refs().toList(), requireNonNull(sum.list()), work.ranges.termOf(sum)));
        }
        int rows = 0;
        for (Variable list : group.lists()) {
            draft.elements(list).forgetFrom(0);
            rows = Math.max(rows, draft.length(list));
        }
        long[] values = new long[slots.size()];
        long bytesBefore = work.bytes();
        for (int row = 0; row < rows; row++) {
            for (Total total : totals) {
                int index = row + total.list().extent.firstIndex();
                work.ranges.startTerm(
                        total.sum(), index, Math.max(0, draft.length(total.list()) - row - 1), total.term());
            }
            fillRow(row, values, choices);
            for (Total total : totals) {
                work.addTerm(
                        total.sum(), total.refs(), row + total.list().extent.firstIndex());
            }
            if (row == 0 && totals.isEmpty()) {
                work.requireRoom(
                        (double) (work.bytes() - bytesBefore) * (rows - 1),
                        group.lists().get(0).declaration);
            }
        }
        group.sums().forEach(work.ranges::finish);
    }

    /** If the row breaks a rule, or repeats an earlier one that it must differ from, it is made again with other choices. */
    private void fillRow(int row, long[] values, Choices choices) throws Stuck {
        for (int attempt = 0; ; attempt++) {
            try {
                Choices now = attempt == 0 ? choices : choices.retry(row, attempt);
                for (int at = 0; at < values.length; at++) {
                    values[at] = fillCell(slots.get(at), row, now, attempt < ATTEMPTS_WITH_PROPOSALS);
                }
                keep(row, values);
                return;
            } catch (Stuck e) {
                if (e.isFinal() || attempt == ROW_ATTEMPTS || !work.mayTryAgain()) {
                    throw e;
                }
                group.lists().forEach(list -> draft.elements(list).forgetFrom(row));
            }
        }
    }

    private long fillCell(Slot slot, int row, Choices choices, boolean usesProposal) throws Stuck {
        Variable list = slot.list();
        if (row >= draft.length(list)) {
            return 0;
        }
        if (!draft.isPresent(list, row)) {
            draft.elements(list).addAbsent();
            return 0;
        }
        long steps = usesProposal && row < slot.proposal().length
                ? slot.picker().pickNear(slot.proposal()[row], row)
                : slot.picker().pick(row, row, draft.length(list), choices);
        if (list.isText()) {
            draft.elements(list).add(work.buildText(list, row, steps, choices));
        } else {
            draft.elements(list).addSteps(steps);
        }
        return steps;
    }

    private void keep(int row, long[] values) throws Stuck {
        if (!seen.isEmpty()) {
            requireNew(row);
        }
        for (int at = 0; at < values.length; at++) {
            Variable list = slots.get(at).list();
            if (row < draft.length(list) && draft.isPresent(list, row)) {
                slots.get(at).picker().keep(values[at]);
            }
        }
        work.succeeded();
    }

    private void requireNew(int row) throws Stuck {
        for (Map.Entry<Rule.Distinct, Set<Object>> each : seen.entrySet()) {
            List<Object> items = each.getKey().itemsAt(draft, row);
            if (!Collections.disjoint(each.getValue(), items) || new HashSet<>(items).size() < items.size()) {
                throw Stuck.on(each.getKey(), work.plan.model);
            }
        }
        seen.forEach((rule, items) -> items.addAll(rule.itemsAt(draft, row)));
    }
}
