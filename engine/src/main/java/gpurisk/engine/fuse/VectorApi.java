package gpurisk.engine.fuse;

/**
 * Loads the Vector API when a long run first wants it. Naming its module on the command line would
 * print a warning, and slow the start of every short run by disabling most of the AOT cache.
 */
final class VectorApi {
  static final String MODULE = "jdk.incubator.vector";

  /** Whether the API is there, on a processor where it is known to be faster: x86 with AVX2. */
  static final boolean USABLE = isUsable();

  private VectorApi() {}

  private static boolean isUsable() {
    try {
      if (!System.getProperty("os.arch", "").matches("amd64|x86_64") || !hasOptimisingCompiler()) {
        return false;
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
      return (int)
              Class.forName(MODULE + ".VectorSpecies").getMethod("vectorBitSize").invoke(widest)
          >= 256;
    } catch (ReflectiveOperationException | LinkageError | RuntimeException unavailable) {
      return false;
    }
  }

  /** Without it, every vector is an object on the heap, and the code is a hundred times slower. */
  private static boolean hasOptimisingCompiler() {
    String mode = System.getProperty("java.vm.info", "");
    return mode.contains("mixed mode") && !mode.contains("emulated-client");
  }
}
