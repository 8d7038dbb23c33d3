/** The models by name. Only this package knows them all. */
package gpurisk.models.catalog;
