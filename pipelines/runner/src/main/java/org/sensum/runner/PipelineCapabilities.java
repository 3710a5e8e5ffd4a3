package org.sensum.runner;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.uima.resource.ResourceCreationSpecifier;
import org.apache.uima.resource.metadata.OperationalProperties;
import org.apache.uima.resource.metadata.ProcessingResourceMetaData;
import org.sensum.io.write.SummaryWriter;
import org.sensum.type.Summary;

/**
 * The capabilities and operational properties that determine how a pipeline is run.
 *
 * @param needsSummaryWriter whether it outputs a {@code Summary} and contains no {@code
 *     SummaryWriter}
 * @param singleInstance whether a component, such as a consumer, forbids multiple deployment
 */
public record PipelineCapabilities(boolean needsSummaryWriter, boolean singleInstance) {
  /**
   * Reads the capabilities of a pipeline and its delegates.
   *
   * @param pipeline a description that {@link Descriptors} has read
   * @return its capabilities
   */
  public static PipelineCapabilities of(ResourceCreationSpecifier pipeline) {
    List<ResourceCreationSpecifier> components = flatten(pipeline).toList();
    return new PipelineCapabilities(
        components.stream().anyMatch(PipelineCapabilities::outputsSummary)
            && components.stream()
                .noneMatch(component ->
                    SummaryWriter.class.getName().equals(component.getImplementationName())),
        components.stream().anyMatch(PipelineCapabilities::forbidsMultipleDeployment));
  }

  private static Stream<ResourceCreationSpecifier> flatten(ResourceCreationSpecifier component) {
    return Stream.concat(
        Stream.of(component),
        Descriptors.getDelegates(component).values().stream()
            .flatMap(PipelineCapabilities::flatten));
  }

  private static boolean outputsSummary(ResourceCreationSpecifier component) {
    return Arrays.stream(getMetadata(component).getCapabilities())
        .flatMap(capability -> Arrays.stream(capability.getOutputs()))
        .anyMatch(output -> output.getName().equals(Summary._TypeName));
  }

  private static boolean forbidsMultipleDeployment(ResourceCreationSpecifier component) {
    OperationalProperties properties = getMetadata(component).getOperationalProperties();
    return properties != null && !properties.isMultipleDeploymentAllowed();
  }

  private static ProcessingResourceMetaData getMetadata(ResourceCreationSpecifier component) {
    return (ProcessingResourceMetaData) component.getMetaData();
  }
}
