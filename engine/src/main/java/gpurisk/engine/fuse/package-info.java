/**
 * Generates bytecode for a chain of operations as one loop, scalar or with the Vector API. Every
 * tier gives the same bits.
 */
package gpurisk.engine.fuse;
