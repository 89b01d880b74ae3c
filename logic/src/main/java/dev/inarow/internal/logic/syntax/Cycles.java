package dev.inarow.internal.logic.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Finds a graph's strongly connected components by Kosaraju's algorithm, without recursion, as chains may be long. */
final class Cycles {
    private Cycles() {}

    /** Returns the components that hold a cycle. Edges that lead out of {@code nodes} are ignored. */
    static <T> List<Set<T>> in(List<T> nodes, Function<T, Collection<T>> successors) {
        Map<T, List<T>> predecessors = new HashMap<>();
        nodes.forEach(node -> successors
                .apply(node)
                .forEach(next -> predecessors
                        .computeIfAbsent(next, same -> new ArrayList<>())
                        .add(node)));
        List<T> finished = new ArrayList<>();
        Set<T> unvisited = new HashSet<>(nodes);
        nodes.forEach(node -> finished.addAll(postorder(node, successors, unvisited)));
        Collections.reverse(finished);
        unvisited.addAll(nodes);
        List<Set<T>> cycles = new ArrayList<>();
        for (T node : finished) {
            List<T> component = postorder(node, next -> predecessors.getOrDefault(next, List.of()), unvisited);
            if (component.size() > 1
                    || (component.size() == 1 && successors.apply(node).contains(node))) {
                cycles.add(new LinkedHashSet<>(component));
            }
        }
        return cycles;
    }

    /** Walks depth first through the nodes that are still unvisited. */
    private static <T> List<T> postorder(T start, Function<T, Collection<T>> edges, Set<T> unvisited) {
        List<T> order = new ArrayList<>();
        Deque<Map.Entry<T, Iterator<T>>> path = new ArrayDeque<>();
        if (unvisited.remove(start)) {
            path.push(Map.entry(start, edges.apply(start).iterator()));
        }
        while (!path.isEmpty()) {
            Iterator<T> rest = path.element().getValue();
            if (!rest.hasNext()) {
                order.add(path.pop().getKey());
                continue;
            }
            T next = rest.next();
            if (unvisited.remove(next)) {
                path.push(Map.entry(next, edges.apply(next).iterator()));
            }
        }
        return order;
    }
}
