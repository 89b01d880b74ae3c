package dev.inarow.internal.mining.table;

import java.util.List;
import java.util.function.IntFunction;

/** The lines of delimited text or of a sheet, and for each column's index what a point in its numbers is. */
record FieldGrid(List<Line> lines, IntFunction<Heading.Point> points) {}
