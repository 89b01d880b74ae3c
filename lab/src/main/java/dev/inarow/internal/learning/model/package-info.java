/** What is learned: tables and n-tuple networks, their files, and how they play. */
@NullMarked
package dev.inarow.internal.learning.model;

import org.jspecify.annotations.NullMarked;
