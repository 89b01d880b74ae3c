package dev.inarow.checker;

import java.util.Arrays;

/**
 * The extra stones that the rival could be given without spoiling a step. Each cell has a level from 1 up, or none. The
 * zone <em>bears</em> a set of stones if, for every n, fewer than n of them are on cells of level n or below. So it bears
 * no stone on a cell of level 1, and one stone anywhere else. Lowering a level only claims less.
 */
final class Zone {
    /** Stands in where the rules allow no zones. */
    static final Zone NONE = new Zone(0);

    private static final byte NO_LEVEL = Byte.MAX_VALUE;

    private final byte[] levels;

    Zone(int cells) {
        levels = new byte[cells];
        Arrays.fill(levels, NO_LEVEL);
    }

    int levelOf(int cell) {
        return levels[cell];
    }

    boolean bearsStoneOn(int cell) {
        return levelOf(cell) > 1;
    }

    boolean bearsAnyStone() {
        for (byte level : levels) {
            if (level == 1) {
                return false;
            }
        }
        return true;
    }

    /** Lowers a cell's level to this one, unless it is lower already. */
    Zone limit(int cell, int level) {
        levels[cell] = (byte) Math.min(levels[cell], Math.min(level, NO_LEVEL - 1));
        return this;
    }

    /** Lowers each level to the other zone's; or to one below that, if the other must bear one stone more than this. */
    Zone include(Zone other, boolean oneStoneMore) {
        for (int cell = 0; cell < levels.length; cell++) {
            int level = other.levels[cell];
            boolean drops = oneStoneMore && level > 1 && level != NO_LEVEL;
            levels[cell] = (byte) Math.min(levels[cell], drops ? level - 1 : level);
        }
        return this;
    }

    /** Adds a stone that this zone bears. It counts towards every n from its own level up, so those levels drop by one. */
    void addStoneOn(int stone) {
        int level = levels[stone];
        for (int cell = 0; cell < levels.length; cell++) {
            if (levels[cell] >= level && levels[cell] != NO_LEVEL) {
                levels[cell]--;
            }
        }
    }

    Zone copy() {
        return new Zone(levels.length).include(this, false);
    }

    /** Returns the zone of the position that the symmetry takes to this one's. */
    Zone before(Symmetry symmetry) {
        Zone zone = new Zone(levels.length);
        for (int cell = 0; cell < levels.length; cell++) {
            zone.levels[cell] = levels[symmetry.places()[cell]];
        }
        return zone;
    }
}
