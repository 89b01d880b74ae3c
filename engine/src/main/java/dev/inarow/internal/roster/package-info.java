/** Not API. The agents by name. */
@NullMarked
package dev.inarow.internal.roster;

import org.jspecify.annotations.NullMarked;
