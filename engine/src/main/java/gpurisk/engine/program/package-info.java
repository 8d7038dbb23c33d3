/**
 * Orders a graph into steps over columns of trials, and interprets them or hands them to generated
 * loops.
 */
package gpurisk.engine.program;
