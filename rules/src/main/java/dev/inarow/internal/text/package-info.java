/** Text for people: wording, numbers and units, escaped HTML, and the encodings of files. Not API. */
@NullMarked
package dev.inarow.internal.text;

import org.jspecify.annotations.NullMarked;
