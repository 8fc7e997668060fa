import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;
import prejudge.junit.Prejudge;

class SolutionsTest {
    @TestFactory
    Stream<DynamicNode> verify() {
        return Prejudge.tests();
    }
}
