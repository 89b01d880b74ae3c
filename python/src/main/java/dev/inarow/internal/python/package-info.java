/** What the Python package calls beside the API, so that one call moves a whole batch through a shared buffer. */
@NullMarked
package dev.inarow.internal.python;

import org.jspecify.annotations.NullMarked;
