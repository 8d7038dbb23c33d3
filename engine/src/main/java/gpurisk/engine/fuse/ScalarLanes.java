package gpurisk.engine.fuse;

import static java.lang.constant.ConstantDescs.CD_double;

import gpurisk.engine.graph.Op;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/** Plain arithmetic on one trial at a time, which the JIT vectorises by itself. */
final class ScalarLanes extends Lanes {
  /** The JIT vectorises no loop that has a branch or moves bits, so those stay apart. */
  static final Set<Op> OPS =
      EnumSet.of(
          Op.COPY,
          Op.ADD,
          Op.SUBTRACT,
          Op.MULTIPLY,
          Op.DIVIDE,
          Op.MULTIPLY_ADD,
          Op.MIN,
          Op.MAX,
          Op.ABS,
          Op.SIGN,
          Op.SQRT);

  private static final ClassDesc MATH = ClassDesc.of("java.lang.Math");

  ScalarLanes(CodeBuilder code) {
    super(code);
  }

  @Override
  int count() {
    return 1;
  }

  @Override
  TypeKind kind() {
    return TypeKind.DOUBLE;
  }

  @Override
  int broadcast() {
    int value = code.allocateLocal(TypeKind.DOUBLE);
    code.dstore(value);
    return value;
  }

  @Override
  int load(int array, int index) {
    code.aload(array).iload(index).daload();
    return broadcast();
  }

  @Override
  void store(int array, int index, int value) {
    code.aload(array).iload(index).dload(value).dastore();
  }

  @Override
  int apply(Op op, int a, int b, int c) {
    code.dload(a);
    if (op.arity() > 1) {
      code.dload(b);
    }
    switch (op) {
      case ADD -> code.dadd();
      case SUBTRACT -> code.dsub();
      case MULTIPLY -> code.dmul();
      case DIVIDE -> code.ddiv();
      case MULTIPLY_ADD -> code.dmul().dload(c).dadd();
      case MIN -> math("min", op);
      case MAX -> math("max", op);
      case ABS -> math("abs", op);
      case SIGN -> math("signum", op);
      case SQRT -> math("sqrt", op);
      default -> throw new IllegalArgumentException(op + " is not fused");
    }
    return broadcast();
  }

  private void math(String name, Op op) {
    code.invokestatic(
        MATH, name, MethodTypeDesc.of(CD_double, Collections.nCopies(op.arity(), CD_double)));
  }
}
