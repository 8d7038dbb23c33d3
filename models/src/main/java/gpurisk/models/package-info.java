/**
 * What every model offers the layers above: its fields, its equations, and small interfaces for
 * what only some have, such as cash flows.
 */
package gpurisk.models;
