/**
 * Turns findings into documents, with a package for each question. It runs no trials. The wording
 * that they share is here.
 */
package gpurisk.reports;
