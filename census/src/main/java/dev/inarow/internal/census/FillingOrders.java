package dev.inarow.internal.census;

import dev.inarow.internal.board.Rules;
import dev.inarow.internal.geometry.Grid;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Counts the orders in which a board could be filled if no line ended the game: a bound on the number of games. */
public final class FillingOrders {
    private FillingOrders() {}

    /** Returns nothing where no formula is known, as for Ultimate. */
    public static Optional<BigInteger> of(Rules rules) {
        Grid grid = rules.grid();
        return switch (MoveRestriction.of(rules)) {
            case NONE -> Optional.of(interleavings(grid.size(), 1));
            case GRAVITY -> Optional.of(interleavings(grid.columns(), grid.rows()));
            case OTHER -> Optional.empty();
        };
    }

    /**
     * Returns the multinomial coefficient (columns × height)! / height!^columns. It is built from its prime factors,
     * since dividing numbers of a million bits would overrun a budget.
     */
    static BigInteger interleavings(int columns, int height) {
        int cells = columns * height;
        List<BigInteger> primePowers = new ArrayList<>(List.of(BigInteger.ONE));
        BitSet composite = new BitSet();
        for (int prime = 2; prime <= cells; prime = composite.nextClearBit(prime + 1)) {
            for (int multiple = prime; multiple <= cells; multiple += prime) {
                composite.set(multiple);
            }
            int exponent = exponentInFactorial(prime, cells) - columns * exponentInFactorial(prime, height);
            primePowers.add(BigInteger.valueOf(prime).pow(exponent));
        }
        return product(primePowers);
    }

    /** Legendre's formula. */
    private static int exponentInFactorial(int prime, int n) {
        return n < prime ? 0 : n / prime + exponentInFactorial(prime, n / prime);
    }

    /** Multiplies by halves, since factors of like size are the cheapest. */
    private static BigInteger product(List<BigInteger> factors) {
        int half = factors.size() / 2;
        return half == 0
                ? factors.get(0)
                : product(factors.subList(0, half)).multiply(product(factors.subList(half, factors.size())));
    }
}
