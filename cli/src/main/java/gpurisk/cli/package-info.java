/**
 * The command line. It turns flags into the requests of {@code gpurisk.api}, and answers into
 * output and an exit code.
 */
package gpurisk.cli;
