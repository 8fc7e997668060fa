package prejudge.run.child;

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
import java.lang.reflect.Type;
import java.util.Arrays;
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
            return switch (request.entry().kind()) {
                case GENERATOR -> generate(method, target, arguments);
                case METHOD -> call(method, target, arguments);
                case MAIN -> method.invoke(target, arguments);
            };
        } catch (InvocationTargetException e) {
            throw e.getCause() == null ? e : e.getCause();
        }
    }

    private static @Nullable Object call(Method method, @Nullable Object target, Object[] plain)
            throws ReflectiveOperationException {
        Type[] types = method.getGenericParameterTypes();
        @Nullable Object[] arguments = new Object[plain.length];
        for (int i = 0; i < plain.length; i++) {
            arguments[i] = MethodValues.toDeclared(plain[i], types[i]);
        }
        Object result = method.invoke(target, arguments);
        return method.getReturnType() == void.class
                ? MethodValues.toPlain(arguments[0], types[0])
                : MethodValues.toPlain(result, method.getGenericReturnType());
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
        if (entry.kind() == Entry.Kind.MAIN) {
            return parameters.length == arguments.length && (parameters.length == 0 || parameters[0] == String[].class);
        }
        StringBuilder descriptors = new StringBuilder();
        for (Class<?> parameter : parameters) {
            descriptors.append(parameter.descriptorString());
        }
        return entry.parameters().contentEquals(descriptors);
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
        returned = MethodValues.toPlain(returned, Object.class);
        // A value that cannot be sent to the judge fails here, so that it is reported as the generator's exception.
        ValueCodec.write(new DataOutputStream(OutputStream.nullOutputStream()), returned);
        return new Object[] {
            random.values(), random.bounds(), returned, answer.size() == 0 ? null : answer.toString(UTF_8)
        };
    }
}
