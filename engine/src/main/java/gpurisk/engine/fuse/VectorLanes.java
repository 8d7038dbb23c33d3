package gpurisk.engine.fuse;

import static java.lang.constant.ConstantDescs.CD_double;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_void;

import gpurisk.engine.graph.FastExp;
import gpurisk.engine.graph.Op;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;

/** Four or eight trials at a time, through the Vector API. Only generated code names that API. */
final class VectorLanes extends Lanes {
  static final Set<Op> OPS =
      EnumSet.complementOf(EnumSet.of(Op.LN, Op.POWER, Op.SIN, Op.COS, Op.CEIL, Op.FLOOR, Op.MOD));

  private static final ClassDesc VECTOR = api("Vector");
  private static final ClassDesc DOUBLES = api("DoubleVector");
  private static final ClassDesc LONGS = api("LongVector");
  private static final ClassDesc MASK = api("VectorMask");
  private static final ClassDesc SPECIES = api("VectorSpecies");
  private static final ClassDesc OPERATORS = api("VectorOperators");
  private static final ClassDesc COMPARISON = OPERATORS.nested("Comparison");
  private static final ClassDesc BINARY = OPERATORS.nested("Binary");

  /** The values that are one number, never NaN or -0, against which a minimum needs no care. */
  private final Set<Integer> scalars = new HashSet<>();

  VectorLanes(CodeBuilder code) {
    super(code);
  }

  private static ClassDesc api(String name) {
    return ClassDesc.of(VectorApi.MODULE, name);
  }

  @Override
  int count() {
    return VectorApi.LANES;
  }

  @Override
  TypeKind kind() {
    return TypeKind.REFERENCE;
  }

  @Override
  int broadcast() {
    int number = code.allocateLocal(TypeKind.DOUBLE);
    code.dstore(number);
    species()
        .dload(number)
        .invokestatic(DOUBLES, "broadcast", MethodTypeDesc.of(DOUBLES, SPECIES, CD_double));
    int value = keep();
    scalars.add(value);
    return value;
  }

  @Override
  int load(int array, int index) {
    species()
        .aload(array)
        .iload(index)
        .invokestatic(
            DOUBLES,
            "fromArray",
            MethodTypeDesc.of(DOUBLES, SPECIES, CD_double.arrayType(), CD_int));
    return keep();
  }

  @Override
  void store(int array, int index, int value) {
    code.aload(value)
        .aload(array)
        .iload(index)
        .invokevirtual(
            DOUBLES, "intoArray", MethodTypeDesc.of(CD_void, CD_double.arrayType(), CD_int));
  }

  @Override
  int apply(Op op, int a, int b, int c) {
    return switch (op) {
      case ADD -> binary("add", a, b);
      case SUBTRACT -> binary("sub", a, b);
      case MULTIPLY -> binary("mul", a, b);
      case DIVIDE -> binary("div", a, b);
      case MULTIPLY_ADD -> binary("add", binary("mul", a, b), c);
      case MIN -> scalars.contains(b) ? where(a, "GT", b, b, a) : binary("min", a, b);
      case MAX -> scalars.contains(b) ? where(a, "LE", b, b, a) : binary("max", a, b);
      case ABS -> unary("abs", a);
      case SQRT -> unary("sqrt", a);
      case EXP -> exp(a);
      case SIGN ->
          where(a, "GT", constant(0), constant(1), where(a, "LT", constant(0), constant(-1), a));
      case LESS ->
          where(a, "LT", b, constant(1), where(a, "GE", b, constant(0), constant(Double.NaN)));
      case AT_MOST ->
          where(a, "LE", b, constant(1), where(a, "GT", b, constant(0), constant(Double.NaN)));
      case EQUAL ->
          where(
              a,
              "EQ",
              b,
              constant(1),
              where(a, "LT", b, constant(0), where(a, "GT", b, constant(0), constant(Double.NaN))));
      case SELECT -> where(a, "EQ", constant(0), c, where(a, "EQ", a, b, a));
      default -> throw new IllegalArgumentException(op + " is not fused");
    };
  }

  /** The steps of {@link FastExp#of}, in its order, for x within its plain range. */
  private int exp(int x) {
    int rounded = plus(times(x, FastExp.LOG2_E), FastExp.ROUNDER);
    int k = binary("sub", rounded, constant(FastExp.ROUNDER));
    int r = binary("sub", binary("sub", x, times(k, FastExp.LN2_HIGH)), times(k, FastExp.LN2_LOW));
    int square = binary("mul", r, r);
    int even = plus(binary("mul", plus(times(square, 30), 3360), square), 30240);
    int odd = binary("mul", plus(binary("mul", plus(square, 420), square), 15120), r);
    code.aload(rounded)
        .invokevirtual(DOUBLES, "reinterpretAsLongs", MethodTypeDesc.of(LONGS))
        .getstatic(OPERATORS, "LSHL", BINARY)
        .loadConstant(52L)
        .invokevirtual(LONGS, "lanewise", MethodTypeDesc.of(LONGS, BINARY, CD_long))
        .invokevirtual(LONGS, "reinterpretAsDoubles", MethodTypeDesc.of(DOUBLES));
    int powerOfTwo = keep();
    return binary(
        "mul", binary("div", binary("add", even, odd), binary("sub", even, odd)), powerOfTwo);
  }

  private int plus(int a, double b) {
    return binary("add", a, constant(b));
  }

  private int times(int a, double b) {
    return binary("mul", a, constant(b));
  }

  private int constant(double value) {
    code.loadConstant(value);
    return broadcast();
  }

  private int unary(String name, int a) {
    code.aload(a).invokevirtual(DOUBLES, name, MethodTypeDesc.of(DOUBLES));
    return keep();
  }

  private int binary(String name, int a, int b) {
    code.aload(a).aload(b).invokevirtual(DOUBLES, name, MethodTypeDesc.of(DOUBLES, VECTOR));
    return keep();
  }

  /**
   * Returns {@code then} in the lanes where the comparison holds, and elsewhere {@code otherwise}.
   */
  private int where(int left, String comparison, int right, int then, int otherwise) {
    code.aload(otherwise)
        .aload(then)
        .aload(left)
        .getstatic(OPERATORS, comparison, COMPARISON)
        .aload(right)
        .invokevirtual(DOUBLES, "compare", MethodTypeDesc.of(MASK, COMPARISON, VECTOR))
        .invokevirtual(DOUBLES, "blend", MethodTypeDesc.of(DOUBLES, VECTOR, MASK));
    return keep();
  }

  private CodeBuilder species() {
    return code.getstatic(DOUBLES, "SPECIES_" + Double.SIZE * count(), SPECIES);
  }

  private int keep() {
    int value = code.allocateLocal(TypeKind.REFERENCE);
    code.astore(value);
    return value;
  }
}
