/** The costs, operation and returns of owning a cluster, month by month. */
package gpurisk.models.cluster;
