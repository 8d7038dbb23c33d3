/** The jobs in Slurm's accounting export ({@code sacct}), each run counted once. */
package gpurisk.records.slurm;
