/**
 * A {@link gpurisk.scenarios.LoadedScenario} is read once, and compiled under any option, case and
 * overrides.
 */
package gpurisk.scenarios;
