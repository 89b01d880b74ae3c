package dev.inarow.internal.logic.syntax;

import dev.inarow.input.InputException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A named formula or term, or a labelled statement. It does not change once its whole text has been read. */
public final class Definition {
    /** A label's name has its brackets, so it clashes with no other. */
    final String name;

    final List<Term> parameters;
    final SourceLocation location;

    /** What the names in the body mean. */
    final Namespace namespace;

    /** The definitions that the body uses directly. */
    final Set<Definition> uses = new LinkedHashSet<>();

    /** As it was written. */
    final Formula body;

    /** Why it cannot be used, if it cannot. */
    @Nullable
    InputException error;

    /** The definitions that use this one and that it uses, by any path. Empty unless it is recursive. */
    Set<Definition> cycle = Set.of();

    private Formula recursiveBody = new Formula.Truth(false);
    private boolean monotone;

    Definition(String name, List<Term> parameters, Formula body, SourceLocation location, Namespace namespace) {
        this.name = name;
        this.parameters = parameters;
        this.body = body;
        this.location = location;
        this.namespace = namespace;
    }

    static String labelFor(String word) {
        return "(" + word + ")";
    }

    void setRecursion(Formula expandedBody, boolean isMonotone) {
        recursiveBody = expandedBody;
        monotone = isMonotone;
    }

    public List<Term> parameters() {
        return parameters;
    }

    /** Returns a recursive definition's body, with all written out but its {@link Formula.Call}s. */
    public Formula recursiveBody() {
        return recursiveBody;
    }

    /** Tells whether no call in its cycle stands under a negation, so that there is a least fixed point. */
    public boolean isMonotone() {
        return monotone;
    }
}
