/** Writes files safely: the envelope of every stored file, the claim to an output, and the folder of a long job. Not API. */
@NullMarked
package dev.inarow.internal.runtime.store;

import org.jspecify.annotations.NullMarked;
