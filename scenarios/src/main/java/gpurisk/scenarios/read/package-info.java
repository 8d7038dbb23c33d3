/**
 * Reads a scenario and those that it extends, and merges their layers with an option, a case and
 * overrides.
 */
package gpurisk.scenarios.read;
