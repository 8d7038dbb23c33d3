/**
 * Cuts a run or a sweep into shards, saves and resumes their progress, and merges them to the
 * result of one process. Its binary formats are released, so each reader stays.
 */
package gpurisk.batch;
