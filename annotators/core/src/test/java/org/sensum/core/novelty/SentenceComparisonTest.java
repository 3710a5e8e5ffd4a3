package org.sensum.core.novelty;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sensum.core.text.Language;

class SentenceComparisonTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          The tenant must pay for repairs.            | The landlord must pay for repairs.
          The tenant may keep a cat.                  | The tenant must keep a cat.
          The tenant may keep a cat.                  | The tenant may not keep a cat.
          The tenant can keep a cat.                  | The tenant can't keep a cat.
          Pay the fee before the move.                | Pay the fee after the move.
          The lease ends in March.                    | The lease ends in May.
          Anna Berg chairs the board.                 | Anna Lund chairs the board.
          The employer pays the tax.                  | The employee pays the tax.
          The buyer pays the seller.                  | The seller pays the buyer.
          The train runs from Leeds to York.          | The train runs from York to Leeds.
          Only staff may open the gate.               | Staff may only open the gate.
          Order 5 desks and 3 chairs.                 | Order 3 desks and 5 chairs.
          Keep the lease and the receipt.             | Keep the lease or the receipt.
          The deposit is returned if the flat is left clean and all keys are handed in. | The deposit is returned.
          The deposit is returned.                    | The deposit is returned unless the flat, its fittings or its garden are damaged.
          The dose is 1.5 mg.                         | The dose is 15 mg.
          The dose is .5 mg.                          | The dose is 5 mg.
          The fee is 1,200 euros.                     | The fee is 1.200 euros.
          Store it at 5 degrees.                      | Store it at -5 degrees.
          The net result was 500 this year.           | The net result was (500) this year.
          The fee is $40 a month.                     | The fee is €40 a month.
          The dose is 5 mg a day.                     | The dose is 5 g a day.
          The output is 5 mW at most.                 | The output is 5 MW at most.
          The level must be < 5 ppm.                  | The level must be > 5 ppm.
          The meeting is on 2024-03-04.               | The meeting is on 2024-04-03.
          Patients need more vitamin A.               | Patients need more vitamin D.
          The council approved the grant on Monday after a long debate. | After a long debate on Monday, the council rejected the grant.
          """)
  void detectsFactChange(String earlier, String current) {
    SentenceComparison comparison = compare(current, earlier, Language.ENGLISH);

    assertThat(comparison.getStatus()).isEqualTo(NoveltyStatus.CHANGED);
    assertThat(comparison.isFactChange()).isTrue();
    assertThat(comparison.allowsParaphrase()).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          The shop is open on Sundays.      | The shop was open on Sundays.
          The council sued the builder.     | The council was sued by the builder.
          Pets are allowed with the prior written consent of the owner. | Pets are allowed.
          The well is sealed for good.      | The well is sealed for good, the company said.
          """)
  void otherEditsAreChangesAndNeverParaphrases(String earlier, String current) {
    SentenceComparison comparison = compare(current, earlier, Language.ENGLISH);

    assertThat(comparison.isEdit()).isTrue();
    assertThat(comparison.allowsParaphrase()).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          SEEN       | He said "don't go" -- and left...  | HE SAID “do not go” — and   left…
          SEEN       | - The café is ﬁne.                 | The café is fine
          PARAPHRASE | Twelve workers earn 1,200 euros.   | 12 workers earn 1200 euros.
          PARAPHRASE | 4. The tenant pays the rent.       | 5. The tenant pays the rent.
          PARAPHRASE | He said that the mill is safe.     | However, he said the mill is safe.
          PARAPHRASE | A fire hit the mill on Sunday.     | On Sunday, a fire hit the mill.
          PARAPHRASE | The council approved the grant.    | The grant was approved by the council.
          NEW        | A fire destroyed the Tollan paper mill on Sunday night. | The Tollan paper mill was uninsured.
          NEW        | The council approved a grant for the workers. | The workers called the council's grant an insult.
          NEW        | It is in the garden.               | It is in the contract.
          """)
  void classifiesOtherDifferences(NoveltyStatus expected, String earlier, String current) {
    assertThat(compare(current, earlier, Language.ENGLISH).getStatus()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          de | Der Mieter darf Tiere halten.      | Der Mieter darf keine Tiere halten.
          de | Der Mieter darf die Wände streichen. | Der Mieter muss die Wände streichen.
          de | 3. Mai ist der letzte Arbeitstag.  | 4. Mai ist der letzte Arbeitstag.
          fr | Le loyer est dû avant le départ.   | Le loyer est dû après le départ.
          ru | Арендатор оплачивает ремонт крыши. | Арендатор не оплачивает ремонт крыши.
          """)
  void detectsFactChangeInOtherLanguages(String language, String earlier, String current) {
    assertThat(compare(current, earlier, Language.of(language)).isFactChange()).isTrue();
  }

  @Test
  void listsEditsWithOriginalSpelling() {
    assertThat(
            compare(
                    "The Landlord must not pay £1,500 for repairs.",
                    "The tenant must pay £900 for all repairs.",
                    Language.ENGLISH)
                .getEdits())
        .containsExactly(
            new WordEdit("tenant", "Landlord"),
            new WordEdit("", "not"),
            new WordEdit("900", "1,500"),
            new WordEdit("all", ""));
  }

  @Test
  void passiveWithRolesInSameOrderIsNoParaphrase() {
    String active = "The buyer pays the seller.";

    assertThat(
            compare("The buyer is paid by the seller.", active, Language.ENGLISH)
                .allowsParaphrase())
        .isFalse();
    assertThat(
            compare("The seller is paid by the buyer.", active, Language.ENGLISH)
                .allowsParaphrase())
        .isTrue();
  }

  @Test
  void addedDetailIsNoContradiction() {
    String sentence = "Twelve workers were injured in the fire";

    assertThat(compare(sentence + " on Sunday.", sentence, Language.ENGLISH).isContradiction())
        .isFalse();
    assertThat(
            compare(sentence.replace("Twelve", "15"), sentence, Language.ENGLISH).isContradiction())
        .isTrue();
    assertThat(
            compare(sentence.replace("injured", "killed"), sentence, Language.ENGLISH)
                .isContradiction())
        .isTrue();
  }

  private static SentenceComparison compare(String current, String earlier, Language language) {
    return new SentenceComparison(
        new ComparableSentence(current, language), new ComparableSentence(earlier, language));
  }
}
