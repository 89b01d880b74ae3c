/** Makes fast seeded random numbers. Not API. */
@NullMarked
package dev.inarow.internal.runtime.random;

import org.jspecify.annotations.NullMarked;
