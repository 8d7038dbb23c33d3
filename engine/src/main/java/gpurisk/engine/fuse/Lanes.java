package gpurisk.engine.fuse;

import gpurisk.engine.graph.Op;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;

/**
 * How generated code holds the values of some neighbouring trials. Values are named by the local
 * variables that hold them.
 */
abstract class Lanes {
  final CodeBuilder code;

  Lanes(CodeBuilder code) {
    this.code = code;
  }

  /** Returns how many trials one value holds. */
  abstract int count();

  /** Returns the kind of local variable that holds a value. */
  abstract TypeKind kind();

  /** Takes a double from the stack, and returns a value that has it in every lane. */
  abstract int broadcast();

  abstract int load(int array, int index);

  abstract void store(int array, int index, int value);

  /** Gives the bits that {@link Op#apply} would. */
  abstract int apply(Op op, int a, int b, int c);
}
