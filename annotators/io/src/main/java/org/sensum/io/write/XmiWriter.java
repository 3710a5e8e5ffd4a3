package org.sensum.io.write;

import java.nio.file.Path;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.OperationalProperties;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;

/** Writes each CAS as XMI, with {@code TypeSystem.xml}, as {@code sensum summarize --xmi} does. */
@OperationalProperties(multipleDeploymentAllowed = false, modifiesCas = false)
@LanguageCapability("x-unspecified")
@TypeCapability(inputs = "uima.cas.TOP")
public final class XmiWriter extends AbstractSinkWriter {
  /** The output directory, for one file per CAS. */
  public static final String PARAM_TARGET_LOCATION = "targetLocation";

  @ConfigurationParameter(name = PARAM_TARGET_LOCATION)
  private String targetLocation;

  @Override
  OutputSink openSink() {
    return new XmiDirectorySink(Path.of(targetLocation), this::reportSinkNotice);
  }

  @Override
  AnnotatedTask readTask(JCas jcas) {
    return new AnnotatedTask(jcas, null, AnnotatedTask.identify(jcas));
  }
}
