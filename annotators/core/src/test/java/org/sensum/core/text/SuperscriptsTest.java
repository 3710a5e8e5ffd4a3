package org.sensum.core.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.text.Normalizer;
import org.junit.jupiter.api.Test;

class SuperscriptsTest {
  @Test
  void convertsExponentsAndIndexes() {
    assertEquals("⁻¹² ", Superscripts.toSuperscript("−12 "));
    assertEquals("²⁺", Superscripts.toSuperscript("2+"));
    assertEquals("^(0.5)", Superscripts.toSuperscript("0.5"));
    assertEquals("₂", Superscripts.toSubscript("2"));
    assertEquals("_(eff)", Superscripts.toSubscript("eff"));
  }

  @Test
  void keepsOrdinalSuffixesAndSymbolsOnTheBaseline() {
    assertEquals("th", Superscripts.toSuperscript("th"));
    assertEquals("®", Superscripts.toSuperscript("®"));
    assertEquals("™", Superscripts.toSuperscript("TM"));
  }

  @Test
  void unicodeNormalizationInvertsTheConversion() {
    String raised = "0123456789+−=()abcdefghijklmnoprstuvwxyz";
    String lowered = "0123456789+−=()aehijklmnoprstuvx";
    assertEquals(
        raised, Normalizer.normalize(Superscripts.toSuperscript(raised), Normalizer.Form.NFKC));
    assertEquals(
        lowered, Normalizer.normalize(Superscripts.toSubscript(lowered), Normalizer.Form.NFKC));
  }
}
