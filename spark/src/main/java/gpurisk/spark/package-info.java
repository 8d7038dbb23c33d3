/** Runs the shards of a run or a sweep as tasks on a Spark cluster. */
package gpurisk.spark;
