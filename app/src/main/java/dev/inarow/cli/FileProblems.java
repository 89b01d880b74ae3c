package dev.inarow.cli;

import dev.inarow.input.InputException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Says in words what Java says with the type of an exception. */
final class FileProblems {
    private FileProblems() {}

    static InputException cannot(String action, Object file, IOException failure) {
        String reason = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        if (failure instanceof NoSuchFileException) {
            reason = "there is no such file or folder";
        } else if (failure instanceof AccessDeniedException) {
            reason = "permission is denied";
        } else if (failure instanceof FileAlreadyExistsException) {
            reason = "it exists, and was left alone";
        }
        return new InputException("Cannot " + action + " " + file + ": " + reason + ".", failure);
    }
}
