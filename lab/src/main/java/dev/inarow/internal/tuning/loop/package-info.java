/** The rounds of self-play, fitting and testing by which an engine improves, and their files. Not API. */
@NullMarked
package dev.inarow.internal.tuning.loop;

import org.jspecify.annotations.NullMarked;
