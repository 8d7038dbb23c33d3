/** Advice on how often to checkpoint, with the setting for each framework. */
package gpurisk.analysis.checkpoint;
