package prejudge.run.child;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Converts between the judge's values, which are only arrays, and the types that a method declares. The node classes are
 * the solution's own, so they are used by reflection. A list or a tree may be very deep, so neither is walked by recursion.
 */
final class MethodValues {
    private static final int MAX_NODES = 5_000_000;

    private MethodValues() {}

    private static boolean isListNode(Class<?> type) {
        return type.getName().equals("ListNode");
    }

    private static boolean isTreeNode(Class<?> type) {
        return type.getName().equals("TreeNode");
    }

    private static Class<?> classOf(Type type) {
        if (type instanceof GenericArrayType array) {
            return classOf(array.getGenericComponentType()).arrayType();
        }
        if (type instanceof ParameterizedType generic) {
            return classOf(generic.getRawType());
        }
        return type instanceof Class<?> plain ? plain : Object.class;
    }

    private static Type elementOf(Type type) {
        if (type instanceof GenericArrayType array) {
            return array.getGenericComponentType();
        }
        if (type instanceof ParameterizedType generic) {
            return generic.getActualTypeArguments()[0];
        }
        return classOf(type).isArray() ? classOf(type).getComponentType() : Object.class;
    }

    static @Nullable Object toDeclared(Object value, Type type) throws ReflectiveOperationException {
        Class<?> wanted = classOf(type);
        if (!value.getClass().isArray() || wanted == value.getClass()) {
            return value;
        } else if (isListNode(wanted)) {
            return linkedList((int[]) value, wanted);
        } else if (isTreeNode(wanted)) {
            return tree((Object[]) value, wanted);
        }
        List<@Nullable Object> items = new ArrayList<>();
        for (int i = 0; i < Array.getLength(value); i++) {
            items.add(toDeclared(Array.get(value, i), elementOf(type)));
        }
        return wanted.isArray() ? items.toArray((Object[]) Array.newInstance(wanted.getComponentType(), 0)) : items;
    }

    private static Field field(Class<?> node, String name) throws NoSuchFieldException {
        Field field = node.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    private static Constructor<?> constructor(Class<?> node) throws NoSuchMethodException {
        Constructor<?> constructor = node.getDeclaredConstructor(int.class);
        constructor.setAccessible(true);
        return constructor;
    }

    private static @Nullable Object linkedList(int[] values, Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = constructor(type);
        Field next = field(type, "next");
        Object head = null;
        for (int i = values.length - 1; i >= 0; i--) {
            Object node = constructor.newInstance(values[i]);
            next.set(node, head);
            head = node;
        }
        return head;
    }

    private static @Nullable Object tree(Object[] values, Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = constructor(type);
        Field[] sides = {field(type, "right"), field(type, "left")};
        List<Object> nodes = new ArrayList<>();
        for (int i = 0; i < values.length; i++) {
            if (values[i] != null) {
                nodes.add(constructor.newInstance(values[i]));
                if (i > 0) {
                    sides[i % 2].set(nodes.get((i - 1) / 2), nodes.get(nodes.size() - 1));
                }
            }
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    static @Nullable Object toPlain(@Nullable Object value, Type type) throws ReflectiveOperationException {
        if (isListNode(classOf(type))) {
            return valuesOf(value, classOf(type), "next");
        } else if (isTreeNode(classOf(type))) {
            return valuesOf(value, classOf(type), "left", "right");
        }
        Object plain = value instanceof List<?> list ? list.toArray() : value;
        if (plain instanceof Object[] items && !(plain instanceof String[])) {
            @Nullable Object[] converted = new Object[items.length];
            for (int i = 0; i < items.length; i++) {
                converted[i] = toPlain(items[i], elementOf(type));
            }
            return converted;
        }
        return plain;
    }

    /** In level order, without the nulls at the end. */
    private static @Nullable Object[] valuesOf(@Nullable Object first, Class<?> type, String... linkNames)
            throws ReflectiveOperationException {
        Field value = field(type, "val");
        List<Field> links = new ArrayList<>();
        for (String name : linkNames) {
            links.add(field(type, name));
        }
        List<@Nullable Object> items = new ArrayList<>();
        items.add(first);
        int end = 0;
        for (int i = 0; i < items.size(); i++) {
            Object node = items.get(i);
            if (i > MAX_NODES) {
                throw new IllegalStateException(
                        "the returned " + type.getName() + " has a cycle, or millions of nodes");
            } else if (node != null) {
                for (Field link : links) {
                    items.add(link.get(node));
                }
                items.set(i, value.get(node));
                end = i + 1;
            }
        }
        return items.subList(0, end).toArray();
    }
}
