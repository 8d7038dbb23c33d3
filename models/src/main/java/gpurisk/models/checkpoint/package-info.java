/**
 * The time that failures and saves waste, and the checkpoint interval that wastes least. The
 * cluster and training models share it.
 */
package gpurisk.models.checkpoint;
