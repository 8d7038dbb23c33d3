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
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** signatures.txt is the promise to other programs. Lines may be added to it, and never changed. */
class SignaturesTest {
  @Test
  void theApiIsAsPromised() throws Exception {
    List<String> found = signatures();
    Files.write(Path.of("target/signatures.txt"), found);
    assertThat(found)
        .containsExactlyInAnyOrderElementsOf(
            Files.readAllLines(Path.of("src/test/resources/signatures.txt")));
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

  private static List<String> signatures() throws IOException, ClassNotFoundException {
    List<String> lines = new ArrayList<>();
    try (Stream<Path> files = Files.list(Path.of("target/classes/gpurisk/api"))) {
      for (Path file : files.sorted().toList()) {
        Class<?> type =
            Class.forName("gpurisk.api." + file.getFileName().toString().replace(".class", ""));
        if (Modifier.isPublic(type.getModifiers())) {
          lines.add(
              type.toGenericString()
                  + " extends "
                  + type.getGenericSuperclass().getTypeName()
                  + " implements "
                  + List.of(type.getGenericInterfaces()));
          Stream.of(
                  Stream.of(type.getDeclaredFields()).map(Field::toGenericString),
                  Stream.of(type.getDeclaredConstructors()).map(Constructor::toGenericString),
                  Stream.of(type.getDeclaredMethods()).map(Method::toGenericString))
              .flatMap(members -> members)
              .filter(member -> member.matches("(public|protected) .*"))
              .sorted()
              .forEach(member -> lines.add("  " + member));
        }
      }
    }
    return lines.stream().map(line -> line.replace("gpurisk.api.", "")).toList();
  }
}
