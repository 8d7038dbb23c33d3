package gpurisk.engine.fuse;

/**
 * Loads the Vector API when a long run first wants it. Naming its module on the command line would
 * print a warning, and slow the start of every short run by disabling most of the AOT cache.
 */
final class VectorApi {
  static final String MODULE = "jdk.incubator.vector";

  /**
   * The doubles in a vector: 4 with AVX2 and 8 with AVX-512. It is 0 where the API is missing, or
   * on any other processor, where it is not known to be faster.
   */
  static final int LANES = lanes();

  private VectorApi() {}

  private static int lanes() {
    try {
      if (!System.getProperty("os.arch", "").matches("amd64|x86_64") || !hasOptimisingCompiler()) {
        return 0;
      }
      Module api = ModuleLayer.boot().findModule(MODULE).orElse(null);
      if (api == null) {
        // The way that the JDK loads its own agents' modules. The launcher exports it to us.
        api =
            (Module)
                Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, MODULE);
      }
      VectorApi.class.getModule().addReads(api);
      Object widest = Class.forName(MODULE + ".LongVector").getField("SPECIES_PREFERRED").get(null);
      int lanes = (int) Class.forName(MODULE + ".VectorSpecies").getMethod("length").invoke(widest);
      return lanes >= 4 ? lanes : 0;
    } catch (ReflectiveOperationException | LinkageError | RuntimeException unavailable) {
      return 0;
    }
  }

  /** Without it, every vector is an object on the heap, and the code is a hundred times slower. */
  private static boolean hasOptimisingCompiler() {
    String mode = System.getProperty("java.vm.info", "");
    return mode.contains("mixed mode") && !mode.contains("emulated-client");
  }
}
