/** A fleet's faults and repair times, from a log of events or of tickets. */
package gpurisk.records.faults;
