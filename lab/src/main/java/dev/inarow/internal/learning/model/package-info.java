/** Holds what is learned, as lookup tables and n-tuple networks. It evaluates, searches and plays by them. */
@NullMarked
package dev.inarow.internal.learning.model;

import org.jspecify.annotations.NullMarked;
