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

/** Writes the class of one fused loop. */
final class LoopGenerator {
  private static final ClassDesc SELF = ClassDesc.of(LoopGenerator.class.getPackageName(), "Loop");
  private static final MethodTypeDesc RUN =
      MethodTypeDesc.of(CD_void, CD_double.arrayType(2), CD_double.arrayType(), CD_int.arrayType());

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
    for (int scalar = 0; scalar < shape.scalars(); scalar++) {
      code.aload(code.parameterSlot(1))
          .aload(code.parameterSlot(2))
          .loadConstant(scalar)
          .iaload()
          .daload();
      values.put(~scalar, lanes.broadcast());
    }
    code.iconst_0().istore(index);
    Label top = code.newBoundLabel();
    Label end = code.newLabel();
    code.iload(index).loadConstant(width).if_icmpge(end);
    for (Instruction step : shape.instructions()) {
      int a = value(step.a());
      values.put(
          step.target(),
          step.op() == Op.COPY ? a : lanes.apply(step.op(), a, value(step.b()), value(step.c())));
    }
    shape.stores().forEach(column -> lanes.store(arrays[column], index, value(column)));
    code.iinc(index, lanes.count()).goto_(top).labelBinding(end).return_();
  }

  private int value(int operand) {
    return values.computeIfAbsent(operand, column -> lanes.load(arrays[column], index));
  }
}
