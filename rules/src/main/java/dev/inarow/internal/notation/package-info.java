/**
 * Reads what people type: game specs ({@link dev.inarow.internal.notation.SpecReader}), moves ({@link
 * dev.inarow.internal.notation.MoveReader}) and boards ({@link dev.inarow.internal.notation.DiagramReader}). Not API.
 */
@NullMarked
package dev.inarow.internal.notation;

import org.jspecify.annotations.NullMarked;
