package gpurisk.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DecodingTest {
  private static String read(String text, String charset) throws IOException {
    try (Reader reader =
        Decoding.open(new ByteArrayInputStream(text.getBytes(Charset.forName(charset))))) {
      return reader.readAllAsString();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void readsUnicodeWithAndWithoutAMark(String charset) throws IOException {
    String text = "name: Größe 集群一 ✅\nprice: €3\n";
    assertThat(read(text, charset)).isEqualTo(text);
    assertThat(read("\uFEFF" + text, charset)).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({
    "windows-1252, Größe;Preis in €;Dänemark",
    "GB18030, 名称;单价;服务器 8",
    "windows-31j, 名前;サーバー;単価",
    "windows-1251, Сервер;Цена;Итого"
  })
  void readsWindowsCodePages(String charset, String text) throws IOException {
    assertThat(read(text, charset)).isEqualTo(text);
  }

  @Test
  void keepsACharacterThatStraddlesTheSample() throws IOException {
    String text = "a".repeat(65_535) + "集群";
    assertThat(read(text, "UTF-8")).isEqualTo(text);
    assertThat(read("", "UTF-8")).isEmpty();
  }
}
