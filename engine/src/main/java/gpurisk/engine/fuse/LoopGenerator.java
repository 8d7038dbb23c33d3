package gpurisk.engine.fuse;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_double;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import gpurisk.engine.graph.Op;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandles;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Writes the class of one fused loop. */
final class LoopGenerator {
  private static final ClassDesc SELF = ClassDesc.of(LoopGenerator.class.getPackageName(), "Loop");
  private static final MethodTypeDesc RUN =
      MethodTypeDesc.of(CD_void, CD_double.arrayType(2), CD_double.arrayType(), CD_int);

  private final CodeBuilder code;
  private final Lanes lanes;
  private final int[] arrays;
  private final int index;

  /** The local variable that holds each operand's present value. */
  private final Map<Integer, Integer> values = new HashMap<>();

  private LoopGenerator(LoopShape shape, Lanes lanes) {
    this.lanes = lanes;
    code = lanes.code;
    arrays = new int[shape.columns()];
    index = code.allocateLocal(TypeKind.INT);
  }

  /** Returns a loop over columns of this width. Its class is unloaded once nothing uses it. */
  static FusedLoop generate(LoopShape shape, int width, Function<CodeBuilder, Lanes> lanes) {
    byte[] bytes =
        ClassFile.of()
            .build(
                SELF,
                type ->
                    type.withInterfaceSymbols(ClassDesc.of(FusedLoop.class.getName()))
                        .withMethodBody(
                            INIT_NAME,
                            MTD_void,
                            ClassFile.ACC_PUBLIC,
                            code ->
                                code.aload(0)
                                    .invokespecial(CD_Object, INIT_NAME, MTD_void)
                                    .return_())
                        .withMethodBody(
                            "run",
                            RUN,
                            ClassFile.ACC_PUBLIC,
                            code ->
                                new LoopGenerator(shape, lanes.apply(code)).write(shape, width)));
    try {
      return (FusedLoop)
          MethodHandles.lookup()
              .defineHiddenClass(bytes, true)
              .lookupClass()
              .getConstructor()
              .newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("a generated loop can't be loaded", e);
    }
  }

  private void write(LoopShape shape, int width) {
    for (int column = 0; column < arrays.length; column++) {
      arrays[column] = code.allocateLocal(TypeKind.REFERENCE);
      code.aload(code.parameterSlot(0)).loadConstant(column).aaload().astore(arrays[column]);
    }
    if (!shape.spansMonths()) {
      for (int scalar = 0; scalar < shape.scalars(); scalar++) {
        code.aload(code.parameterSlot(1)).loadConstant(scalar).daload();
        values.put(~scalar, lanes.broadcast());
      }
    }
    code.iconst_0().istore(index);
    Label top = code.newBoundLabel();
    Label end = code.newLabel();
    code.iload(index).loadConstant(width).if_icmpge(end);
    if (shape.spansMonths()) {
      writeMonths(shape);
    } else {
      shape.instructions().forEach(this::write);
    }
    shape.stores().forEach(column -> lanes.store(arrays[column], index, value(column)));
    code.iinc(index, lanes.count()).goto_(top).labelBinding(end).return_();
  }

  /** Writes the inner loop, through which some neighbouring trials' values stay in registers. */
  private void writeMonths(LoopShape shape) {
    // The JIT drops the loads of columns that a month writes before it reads them.
    IntStream.range(0, shape.columns()).forEach(this::value);
    Map<Integer, Integer> carried = Map.copyOf(values);
    int month = code.allocateLocal(TypeKind.INT);
    code.iconst_0().istore(month);
    Label top = code.newBoundLabel();
    for (int i = 0; i < shape.fed().size(); i++) {
      int array = code.allocateLocal(TypeKind.REFERENCE);
      element(0, month, shape.fed().size(), shape.columns() + i).aaload().astore(array);
      values.put(shape.fed().get(i), lanes.load(array, index));
    }
    for (int scalar = 0; scalar < shape.scalars(); scalar++) {
      element(1, month, shape.scalars(), scalar).daload();
      values.put(~scalar, lanes.broadcast());
    }
    shape.instructions().forEach(this::write);
    // All are read before any is written, since one may be a copy of another's earlier value.
    shape.stores().forEach(column -> code.loadLocal(lanes.kind(), value(column)));
    values.putAll(carried);
    shape.stores().reversed().forEach(column -> code.storeLocal(lanes.kind(), value(column)));
    code.iinc(month, 1).iload(month).iload(code.parameterSlot(2)).if_icmplt(top);
  }

  /** Stacks an array parameter, and the index of one month's element in it. */
  private CodeBuilder element(int parameter, int month, int stride, int offset) {
    return code.aload(code.parameterSlot(parameter))
        .iload(month)
        .loadConstant(stride)
        .imul()
        .loadConstant(offset)
        .iadd();
  }

  private void write(Instruction step) {
    int a = value(step.a());
    values.put(
        step.target(),
        step.op() == Op.COPY ? a : lanes.apply(step.op(), a, value(step.b()), value(step.c())));
  }

  private int value(int operand) {
    return values.computeIfAbsent(operand, column -> lanes.load(arrays[column], index));
  }
}
