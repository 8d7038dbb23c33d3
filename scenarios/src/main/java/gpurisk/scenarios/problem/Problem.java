package gpurisk.scenarios.problem;

/**
 * One mistake in what a user gave us, or one warning about it.
 *
 * @param place where it was written
 * @param field the path of the field concerned, or empty
 * @param message what was found, what is allowed and how to mend it
 */
public record Problem(Place place, String field, String message) {
  @Override
  public String toString() {
    return (place.source().isEmpty() ? "" : place + ": ") + withoutPlace();
  }

  /** Returns the field and the message, for a reader who does not have the file. */
  public String withoutPlace() {
    return (field.isEmpty() ? "" : field + ": ") + message;
  }
}
