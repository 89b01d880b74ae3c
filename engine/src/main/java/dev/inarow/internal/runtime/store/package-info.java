/** The envelope of every stored file. Not API. */
@NullMarked
package dev.inarow.internal.runtime.store;

import org.jspecify.annotations.NullMarked;
