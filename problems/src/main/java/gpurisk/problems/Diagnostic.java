package gpurisk.problems;

import java.util.Optional;

/**
 * One mistake in what a user gave us, or one warning about it.
 *
 * @param place where it was written
 * @param field the path of the field concerned, or empty
 * @param scope the words that name the case or option in which it arose, or empty
 * @param text what was found, what is allowed and how to mend it
 */
public record Diagnostic(Code code, Place place, String field, String scope, String text) {
  public Diagnostic(Code code, Place place, String field, String text) {
    this(code, place, field, "", text);
  }

  /** Returns the scope and the text. */
  public String message() {
    return scope + text;
  }

  /** Returns the argument of the request that this concerns, if it concerns one. */
  public Optional<Parameter> parameter() {
    return Parameter.spelledAs(field).or(() -> Parameter.spelledAs(place.source()));
  }

  /** Returns a copy that says where it arose: in the "case" called "low", say. */
  public Diagnostic within(String kind, String name) {
    return new Diagnostic(code, place, field, "in " + kind + " " + name + ", " + scope, text);
  }

  /** Returns a copy with more words at its end. */
  public Diagnostic followedBy(String more) {
    return new Diagnostic(code, place, field, scope, text + more);
  }

  /** Returns a copy that is about another place or field. */
  public Diagnostic at(Place otherPlace, String otherField) {
    return new Diagnostic(code, otherPlace, otherField, scope, text);
  }

  /** Returns the field and the message, for a reader who does not have the file. */
  public String withoutPlace() {
    return (field.isEmpty() ? "" : field + ": ") + message();
  }

  @Override
  public String toString() {
    return (place.source().isEmpty() ? "" : place + ": ") + withoutPlace();
  }
}
