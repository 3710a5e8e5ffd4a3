package org.sensum.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sensum.cli.CommandResult.runSensum;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sensum.core.senses.SenseBase;
import org.sensum.core.senses.Word;
import org.sensum.core.senses.WordClass;

class RunCommandTest {
  private static final String ARTICLES = "../../examples/articles";
  private static final String LEAD = "../../descriptors/methods/lead.xml";

  @TempDir Path directory;

  private Path writeFile(String name, String text) throws IOException {
    return Files.writeString(directory.resolve(name), text);
  }

  private Path writeAggregate(String name, String... keysAndImports) throws IOException {
    StringBuilder delegates = new StringBuilder();
    StringBuilder flow = new StringBuilder();
    for (int i = 0; i < keysAndImports.length; i += 2) {
      delegates.append(
          "<delegateAnalysisEngine key='%s'><import %s/></delegateAnalysisEngine>"
              .formatted(keysAndImports[i], keysAndImports[i + 1]));
      flow.append("<node>").append(keysAndImports[i]).append("</node>");
    }
    return writeFile(
        name,
        """
        <analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
          <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
          <primitive>false</primitive>
          <delegateAnalysisEngineSpecifiers>%s</delegateAnalysisEngineSpecifiers>
          <analysisEngineMetaData>
            <name>mine</name>
            <flowConstraints><fixedFlow>%s</fixedFlow></flowConstraints>
          </analysisEngineMetaData>
        </analysisEngineDescription>
        """
            .formatted(delegates, flow));
  }

  @Test
  void aggregateOutputEqualsSummarizeOutput() {
    CommandResult expected = runSensum("summarize", ARTICLES, "--method", "lead", "--words", 30);
    assertThat(expected.out()).contains("Skerrow");
    assertThat(runSensum("run", LEAD, ARTICLES, "--set", "Selector.words=30")).isEqualTo(expected);
    assertThat(runSensum("run", "org.sensum.methods.lead", ARTICLES, "--set", "words=30"))
        .isEqualTo(expected);
  }

  @Test
  void twoDelegatesOfOneDescriptorKeepTheirOwnSettings() throws IOException {
    String lead = "name='org.sensum.methods.lead'";
    Path twice = writeAggregate("twice.xml", "First", lead, "Second", lead);
    assertThat(
            runSensum(
                "run", twice, ARTICLES, "--set", "Second.words=30", "--set", "First.words=90"))
        .isEqualTo(runSensum("run", LEAD, ARTICLES, "--set", "words=30"));
    assertThat(runSensum("run", twice, ARTICLES, "--set", "Selector.words=30").err())
        .contains(
            "several engines are called Selector; choose from First.Selector, Second.Selector");
  }

  @Test
  void errorNamesTheInvalidDelegate() throws IOException {
    CommandResult missing =
        runSensum("run", writeAggregate("a.xml", "Wit", "name='org.example.Wit'"), ARTICLES);
    assertThat(missing.status()).isEqualTo(2);
    assertThat(missing.err()).contains("delegate Wit", "org/example/Wit.xml").hasLineCount(1);
    assertThat(runSensum("run", writeAggregate("b.xml", "Me", "location='b.xml'"), ARTICLES).err())
        .contains("delegate Me", "imports itself");
  }

  @Test
  void savesXmiWhenThereIsNoSelector() {
    String sentences = "org.sensum.parts.sentences";
    assertThat(runSensum("run", sentences, ARTICLES).err()).contains("give --output");
    assertThat(runSensum("run", sentences, ARTICLES, "--output", directory).status()).isZero();
    assertThat(directory.resolve("2031-04-07-bridge-closed.txt.xmi")).content().contains(":Token ");
  }

  @Test
  void resolvesAClasspathModelInAnExtraJarAndAFileUrl() {
    Path file = directory.resolve("my.senses");
    Word bridge = new Word("bridge", WordClass.NOUN);
    SenseBase.of("en", Map.of(bridge, List.of(List.of(bridge)))).save(file);
    String senses = "org.sensum.methods.senses";
    CommandResult expected = runSensum("run", senses, ARTICLES, "--set", "senseBase=" + file);
    assertThat(expected.out()).contains("bridge");
    assertThat(runSensum("run", senses, ARTICLES, "--set", "senseBase=" + file.toUri()))
        .isEqualTo(expected);
    assertThat(
            runSensum(
                "run",
                senses,
                ARTICLES,
                "--jar",
                directory,
                "--set",
                "senseBase=classpath:/my.senses"))
        .isEqualTo(expected);
  }

  @Test
  void findsAUsersEngineInAnExtraJar() throws IOException {
    Path source =
        writeFile(
            "NoticeAnnotator.java",
            """
            public class NoticeAnnotator extends org.apache.uima.analysis_component.JCasAnnotator_ImplBase {
              public void process(org.apache.uima.jcas.JCas jcas) {
                Object count = getContext().getConfigParameterValue("count");
                org.sensum.engines.cas.Notices.add(jcas, "counted " + count);
              }
            }
            """);
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", source.toString()))
        .isZero();
    writeFile(
        "NoticeAnnotator.xml",
        """
        <analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
          <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
          <primitive>true</primitive>
          <annotatorImplementationName>NoticeAnnotator</annotatorImplementationName>
          <analysisEngineMetaData>
            <name>NoticeAnnotator</name>
            <configurationParameters>
              <configurationParameter><name>count</name><type>Integer</type></configurationParameter>
            </configurationParameters>
          </analysisEngineMetaData>
        </analysisEngineDescription>
        """);
    Path customAggregate =
        writeAggregate(
            "mine.xml",
            "Lead",
            "name='org.sensum.methods.lead'",
            "Mine",
            "location='NoticeAnnotator.xml'");

    assertThat(runSensum("run", customAggregate, ARTICLES).err())
        .contains("class NoticeAnnotator", "could not be found", "NoticeAnnotator.xml");
    CommandResult call =
        runSensum("run", customAggregate, ARTICLES, "--jar", directory, "--set", "Mine.count=7");
    assertThat(call.status()).isZero();
    assertThat(call.err()).contains("counted 7");
  }

  @Test
  void aggregateTakesQueryTogetherAndSeen() {
    String later = "../../examples/later";
    CommandResult expected =
        runSensum(
            "summarize",
            later,
            "--method=quick",
            "--together",
            "--query=Who pays?",
            "--seen",
            ARTICLES);
    assertThat(expected.out()).isNotBlank();
    assertThat(
            runSensum(
                "run",
                "org.sensum.methods.quick",
                later,
                "--together",
                "--query=Who pays?",
                "--seen",
                ARTICLES))
        .isEqualTo(expected);
  }

  @Test
  void printsTheNoticeOfAWriterInAnAggregate() throws IOException {
    Path aggregate =
        writeAggregate(
            "writing.xml",
            "Method",
            "name='org.sensum.methods.lead'",
            "Writer",
            "name='org.sensum.io.write.SummaryWriter'");
    Files.writeString(
        aggregate,
        Files.readString(aggregate)
            .replace(
                "</flowConstraints>",
                "</flowConstraints><operationalProperties><multipleDeploymentAllowed>false</multipleDeploymentAllowed></operationalProperties>"));
    Path input = writeFile("a.txt", "The ferry sails again.");
    Path output = directory.resolve("out");
    TestFiles.write(output.resolve("a.txt.summary.txt"), "Mine.");
    assertThat(runSensum("run", aggregate, input, "--set", "Writer.targetLocation=" + output).err())
        .contains("because a.txt.summary.txt was edited");
  }
}
