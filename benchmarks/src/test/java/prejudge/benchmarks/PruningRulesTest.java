package prejudge.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import prejudge.run.lang.java.Javac;
import prejudge.run.process.Session;

@Tag("slow")
class PruningRulesTest {
    @Test
    void eachMeasuredRuleCanStillBeTakenOut() throws Exception {
        try (Session session = new Session()) {
            for (PruningRules.Rule rule : PruningRules.RULES) {
                assertThat(Javac.compile(List.of(rule.removed(Benchmarks.root())), 8)
                                .classes())
                        .containsKey(rule.solution());
            }
        }
    }
}
