package gpurisk.distributions;

/**
 * Arguments that describe no distribution. The message is for the scenario's author: it names the
 * parameter, what was found and what is allowed. The caller adds the function and the place.
 */
public final class InvalidParameter extends RuntimeException {
  public InvalidParameter(String message) {
    super(message, null, false, false);
  }
}
