/** The duration and cost of one training run. */
package gpurisk.models.training;
