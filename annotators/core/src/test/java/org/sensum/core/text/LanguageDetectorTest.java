package org.sensum.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageDetectorTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          en | Patient denies fever. Mild dyspnea. Plan: amoxicillin 500 mg.
          en | Install Docker, configure nginx, restart server, check logs
          en | Hasta la vista
          en | The sign at the station says 出口 and the one below it says 入口.
          de | Der Stadtrat hat am Dienstag den Bau eines neuen Hallenbades beschlossen.
          nl | Het is een oud zwembad en het dak was al jaren lek, dus we bouwen een nieuw.
          pl | Rada miasta zatwierdziła we wtorek budowę nowego basenu za dwanaście milionów.
          uk | Міська рада у вівторок схвалила будівництво нового басейну.
          ru | Городской совет во вторник одобрил строительство нового бассейна.
          ar | وافق مجلس المدينة يوم الثلاثاء على بناء مسبح جديد.
          hy | Քաղաքային խորհուրդը երեքշաբթի հաստատեց նոր լողավազանի կառուցումը։
          he | מועצת העיר אישרה ביום שלישי הקמת בריכה חדשה.
          zh | 我们用 Docker 和 Kubernetes 部署新的服务。
          ja | 市議会は火曜日、新しいプールの建設を承認した。
          ko | 시의회는 화요일 새 수영장 건설을 승인했다.
          th | สภาเมืองอนุมัติการสร้างสระว่ายน้ำแห่งใหม่เมื่อวันอังคาร
          """)
  void detectsTheLanguageOfOneSentence(String expected, String text) {
    assertThat(LanguageDetector.detectLanguage(text, "en")).isEqualTo(expected);
  }

  @Test
  void returnsTheDefaultForTextWithFewLetters() {
    assertThat(LanguageDetector.detectLanguage("", "fr")).isEqualTo("fr");
    assertThat(LanguageDetector.detectLanguage("Merci, 12 €", "fr")).isEqualTo("fr");
  }
}
