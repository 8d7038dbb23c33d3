package gpurisk.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Says why a file could not be read or written, in words that follow a colon. */
public final class IoCause {
  private IoCause() {}

  public static String ofReading(IOException failure) {
    return failure instanceof NoSuchFileException
        ? "there is no such file"
        : "can't be read: " + of(failure);
  }

  public static String ofWriting(IOException failure) {
    return failure instanceof NoSuchFileException ? "its folder does not exist" : of(failure);
  }

  /** Returns the system's reason, without the file's name. */
  public static String of(IOException failure) {
    return switch (failure) {
      case AccessDeniedException _ -> "permission denied";
      case FileSystemException system when system.getReason() != null -> system.getReason();
      default -> String.valueOf(failure.getMessage());
    };
  }
}
