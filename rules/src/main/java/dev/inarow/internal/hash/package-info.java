/** The hash functions that all tables share. Not API. */
@NullMarked
package dev.inarow.internal.hash;

import org.jspecify.annotations.NullMarked;
