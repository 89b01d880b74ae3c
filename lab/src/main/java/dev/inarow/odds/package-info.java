/** Works out how likely each result of a game is, under each meaning of "likely". */
@NullMarked
package dev.inarow.odds;

import org.jspecify.annotations.NullMarked;
