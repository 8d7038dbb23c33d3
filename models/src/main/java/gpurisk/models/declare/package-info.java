/**
 * How a model declares its fields and outputs. Validation, the schema and the reports all read
 * these declarations.
 */
package gpurisk.models.declare;
