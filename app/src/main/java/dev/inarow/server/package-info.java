/** The HTTP server: the page, and the API that it uses. No game logic. */
@NullMarked
package dev.inarow.server;

import org.jspecify.annotations.NullMarked;
