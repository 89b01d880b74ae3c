/** The table inside an opening book, and the job that fills it. Not API. */
@NullMarked
package dev.inarow.internal.solver.book;

import org.jspecify.annotations.NullMarked;
