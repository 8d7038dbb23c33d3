package gpurisk.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Each file under resources/signatures lists what one release added to the API. A released file is
 * never changed. What is new and in no file yet is written to target/new-signatures.txt.
 */
class SignaturesTest {
  @Test
  void whatAnyReleaseOfferedIsStillThere() throws Exception {
    assertThat(signatures()).containsAll(promised());
  }

  @Test
  void nothingIsExportedByAccident() throws Exception {
    Set<String> added = signatures();
    promised().forEach(added::remove);
    Files.write(Path.of("target/new-signatures.txt"), added);
    assertThat(added).isEmpty();
  }

  @Test
  void itNamesNoTypeButItsOwnAndTheJdks() throws Exception {
    assertThat(signatures())
        .isNotEmpty()
        .allSatisfy(
            line ->
                assertThat(line.replaceAll("java\\.[a-z.]+", ""))
                    .doesNotContainPattern("\\b[a-z]\\w*\\."));
  }

  private static List<String> promised() throws IOException {
    List<String> lines = new ArrayList<>();
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/signatures"))) {
      for (Path file : files.toList()) {
        lines.addAll(Files.readAllLines(file));
      }
    }
    return lines;
  }

  private static Set<String> signatures() throws IOException, ClassNotFoundException {
    Set<String> lines = new TreeSet<>();
    try (Stream<Path> files = Files.list(Path.of("target/classes/gpurisk/api"))) {
      for (Path file : files.toList()) {
        Class<?> type =
            Class.forName("gpurisk.api." + file.getFileName().toString().replace(".class", ""));
        if (Modifier.isPublic(type.getModifiers())) {
          facts(type)
              .map(fact -> (type.getName() + ": " + fact).replace("gpurisk.api.", ""))
              .forEach(lines::add);
        }
      }
    }
    return lines;
  }

  /** What a caller may rely on. A method may move to a superclass, and a type may gain one. */
  private static Stream<String> facts(Class<?> type) {
    List<String> facts = new ArrayList<>(List.of(type.toGenericString()));
    Stream.of(type.getFields()).map(Field::toGenericString).forEach(facts::add);
    Stream.of(type.getConstructors()).map(Constructor::toGenericString).forEach(facts::add);
    for (Class<?> each = type; each != null; each = each.getSuperclass()) {
      if (each.getGenericSuperclass() != null) {
        facts.add("extends " + each.getGenericSuperclass().getTypeName());
      }
      if (each.getPackage().equals(type.getPackage())) {
        Stream.of(each.getGenericInterfaces())
            .forEach(face -> facts.add("implements " + face.getTypeName()));
        for (Method method : each.getDeclaredMethods()) {
          if (Modifier.isPublic(method.getModifiers()) && !method.isSynthetic()) {
            facts.add(
                method
                    .toGenericString()
                    .replace(" final ", " ")
                    .replace(each.getName() + "." + method.getName(), method.getName()));
          }
        }
      }
    }
    if (type.isInterface()) {
      // One more abstract method would break every class that implements it.
      facts.add(
          "abstract methods: "
              + Stream.of(type.getMethods())
                  .filter(method -> Modifier.isAbstract(method.getModifiers()))
                  .count());
    }
    return facts.stream();
  }
}
