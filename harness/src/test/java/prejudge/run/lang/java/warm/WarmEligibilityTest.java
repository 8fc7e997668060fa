package prejudge.run.lang.java.warm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

class WarmEligibilityTest {
    @ParameterizedTest
    @CsvSource({
        "java/util/Scanner, <init>, (Ljava/io/File;)V, true",
        "java/util/Scanner, <init>, (Ljava/lang/String;)V, false",
        "java/io/FileReader, <init>, (Ljava/lang/String;)V, true",
        "java/io/PrintWriter, <init>, (Ljava/lang/String;)V, true",
        "java/io/PrintWriter, <init>, (Ljava/io/OutputStream;)V, false",
        "java/nio/file/Files, newBufferedReader, (Ljava/nio/file/Path;)Ljava/io/BufferedReader;, true",
        "java/nio/file/Files, readString, (Ljava/nio/file/Path;)Ljava/lang/String;, false"
    })
    void onlyOnWindowsAProgramThatCanLeaveAFileOpenNeedsAFreshJvm(
            String owner, String method, String descriptor, boolean opensFile) {
        ClassNode program = new ClassNode();
        program.visit(Opcodes.V17, 0, "Main", null, "java/lang/Object", null);
        program.visitMethod(Opcodes.ACC_STATIC, "main", "()V", null, null)
                .visitMethodInsn(
                        method.equals("<init>") ? Opcodes.INVOKESPECIAL : Opcodes.INVOKESTATIC,
                        owner,
                        method,
                        descriptor,
                        false);
        assertThat(new WarmEligibility(List.of(program), false, true)
                        .unsafeUse()
                        .isPresent())
                .isEqualTo(opensFile);
        assertThat(new WarmEligibility(List.of(program), false, false).unsafeUse())
                .isEmpty();
    }
}
