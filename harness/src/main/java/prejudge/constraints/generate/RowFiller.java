package prejudge.constraints.generate;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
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
    private final Slot[] slots;
    private final SeenRows[] seen;
    private final int rows;

    /** One list. {@code proposal} has wishes for its first elements, which replace those of the choices. */
    private record Slot(Variable list, Picker picker, long[] proposal) {}

    /** A sum that is being added up, with the range of any one term. */
    private record Total(Expr.Sum sum, List<Expr.Ref> refs, Variable list, Interval term) {}

    /** Only the rules that {@code isUsed} accepts are met. */
    RowFiller(Work work, ListGroup group, Map<Variable, long[]> proposals, Predicate<RuleOccurrence> isUsed) {
        this.work = work;
        this.group = group;
        draft = work.draft;
        slots = new Slot[group.lists().size()];
        int longest = 0;
        for (int at = 0; at < slots.length; at++) {
            Variable list = group.lists().get(at);
            List<RuleOccurrence> occurrences = new ArrayList<>(work.plan.occurrencesOf(list.element()));
            occurrences.removeIf(isUsed.negate());
            boolean isDistinct =
                    !list.isText() && work.plan.rules.isDistinct(List.of(list), Rule.Distinct.Items.ELEMENTS);
            Picker picker = new Picker(work, list.element(), occurrences, isDistinct);
            slots[at] = new Slot(list, picker, proposals.getOrDefault(list, new long[0]));
            longest = Math.max(longest, draft.length(list));
        }
        rows = longest;
        seen = new SeenRows[group.distinct().size()];
        Arrays.setAll(seen, at -> new SeenRows(group.distinct().get(at), rows));
    }

    void fill(Choices choices) throws Stuck {
        forgetFrom(0);
        Slot first = slots[0];
        if (slots.length == 1
                && group.sums().isEmpty()
                && seen.length == 0
                && first.picker().isFree()) {
            first.picker().fillFree(rows, first.proposal(), choices);
        } else {
            fillByRows(choices);
        }
    }

    private void fillByRows(Choices choices) throws Stuck {
        Total[] totals = new Total[group.sums().size()];
        for (int at = 0; at < totals.length; at++) {
            Expr.Sum sum = group.sums().get(at);
            work.ranges.reset(sum);
            totals[at] =
                    new Total(sum, sum.term().refs().toList(), requireNonNull(sum.list()), work.ranges.termOf(sum));
        }
        long[] values = new long[slots.length];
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
            if (row == 0 && totals.length == 0) {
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
            Stuck failure = tryRow(
                    row,
                    values,
                    attempt == 0 ? choices : choices.retry(row, attempt),
                    attempt < ATTEMPTS_WITH_PROPOSALS);
            if (failure == null) {
                keep(row, values);
                return;
            }
            if (failure.isFinal() || attempt == ROW_ATTEMPTS || !work.mayTryAgain()) {
                throw failure;
            }
            forgetFrom(row);
        }
    }

    /** Null if the row is valid. With equal values, every row is a repeat at first, and it would be slow to throw for each. */
    private @Nullable Stuck tryRow(int row, long[] values, Choices choices, boolean usesProposals) {
        try {
            for (int at = 0; at < values.length; at++) {
                values[at] = fillCell(slots[at], row, choices, usesProposals);
            }
        } catch (Stuck e) {
            return e;
        }
        for (SeenRows earlier : seen) {
            if (!earlier.isNew(draft, row)) {
                return Stuck.on(earlier.rule(), work.plan.model);
            }
        }
        return null;
    }

    private void forgetFrom(int row) {
        for (Slot slot : slots) {
            draft.elements(slot.list()).forgetFrom(row);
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
        for (SeenRows earlier : seen) {
            earlier.add(draft, row);
        }
        for (int at = 0; at < values.length; at++) {
            Variable list = slots[at].list();
            if (slots[at].picker().isDistinct() && row < draft.length(list) && draft.isPresent(list, row)) {
                slots[at].picker().keep(values[at]);
            }
        }
        work.succeeded();
    }
}
