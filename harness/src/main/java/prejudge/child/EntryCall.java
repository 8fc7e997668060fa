package prejudge.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Finds the entry method and calls it. */
final class EntryCall {
    private EntryCall() {}

    /** Throws what the program threw. */
    static @Nullable Object make(ClassLoader loader, Request request) throws Throwable {
        Class<?> type = Class.forName(request.entry().className(), true, loader);
        try {
            Object[] arguments = request.arguments().toArray();
            Method method = find(type, request.entry(), arguments);
            if (method == null && request.entry().kind() == Entry.Kind.MAIN) {
                // From Java 25, main may have no parameter.
                arguments = new Object[0];
                method = find(type, request.entry(), arguments);
            }
            if (method == null) {
                throw new NoSuchMethodException(request.entry().methodName());
            }
            method.setAccessible(true);
            Object target = null;
            if (!Modifier.isStatic(method.getModifiers())) {
                Constructor<?> constructor = type.getDeclaredConstructor();
                constructor.setAccessible(true);
                target = constructor.newInstance();
            }
            return request.entry().kind() == Entry.Kind.GENERATOR
                    ? generate(method, target, arguments)
                    : method.invoke(target, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause() == null ? e : e.getCause();
        }
    }

    private static @Nullable Method find(Class<?> type, Entry entry, Object[] arguments) {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                if (method.getName().equals(entry.methodName())
                        && (entry.kind() != Entry.Kind.MAIN || !Modifier.isPrivate(method.getModifiers()))
                        && takes(method.getParameterTypes(), entry, arguments)) {
                    return method;
                }
            }
        }
        return null;
    }

    private static boolean takes(Class<?>[] parameters, Entry entry, Object[] arguments) {
        if (entry.kind() == Entry.Kind.GENERATOR) {
            return parameters.length > 0 && parameters[0] == Random.class;
        }
        boolean fits = parameters.length == arguments.length;
        for (int i = 0; fits && i < parameters.length; i++) {
            fits = parameters[i] == declaredType(arguments[i]);
        }
        return fits;
    }

    private static Class<?> declaredType(Object value) {
        if (value instanceof Integer) {
            return int.class;
        } else if (value instanceof Long) {
            return long.class;
        } else if (value instanceof Double) {
            return double.class;
        }
        return value instanceof Character ? char.class : value.getClass();
    }

    /** Returns the draws, their bounds, what the generator returned, and the answer if the generator knows it. */
    private static Object[] generate(Method method, @Nullable Object target, Object[] plan)
            throws ReflectiveOperationException, IOException {
        RecordingRandom random = new RecordingRandom(
                (Long) plan[0],
                RecordingRandom.Bias.values()[(Integer) plan[1]],
                (long[]) plan[2],
                (Integer) plan[3],
                (Long) plan[4]);
        ByteArrayOutputStream answer = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(new BufferedOutputStream(System.out), false, UTF_8);
        Object[] arguments = {random, out, new PrintStream(answer, true, UTF_8)};
        Object returned = method.invoke(target, Arrays.copyOf(arguments, method.getParameterCount()));
        out.flush();
        returned = returned instanceof List<?> list ? list.toArray() : returned;
        // A value that cannot be sent to the judge fails here, so that it is reported as the generator's exception.
        ValueCodec.write(new DataOutputStream(OutputStream.nullOutputStream()), returned);
        return new Object[] {
            random.values(), random.bounds(), returned, answer.size() == 0 ? null : answer.toString(UTF_8)
        };
    }
}
