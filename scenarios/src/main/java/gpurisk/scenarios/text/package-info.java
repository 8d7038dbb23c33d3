/** Parses YAML and JSON into a tree that remembers the line and column of each key. */
package gpurisk.scenarios.text;
