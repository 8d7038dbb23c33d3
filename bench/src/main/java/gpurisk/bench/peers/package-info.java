/** The benchmark scenarios written by hand in plain Java, to time the engine against. */
package gpurisk.bench.peers;
