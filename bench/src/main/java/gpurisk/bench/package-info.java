/** Benchmarks of the engine and of whole runs. */
package gpurisk.bench;
