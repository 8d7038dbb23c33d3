/**
 * Threads, progress and cancellation. An {@link gpurisk.engine.run.Engine} outlives requests, and
 * each request has its own {@link gpurisk.engine.run.Workers}.
 */
package gpurisk.engine.run;
