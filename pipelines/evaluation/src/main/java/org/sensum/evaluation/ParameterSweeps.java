package org.sensum.evaluation;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sensum.core.SensumException;
import org.sensum.runner.Descriptors;
import org.sensum.runner.Parameters;

/** Applies each parameter override to the methods that have the parameter. */
public final class ParameterSweeps {
  private ParameterSweeps() {}

  /**
   * {@return one variant per method and combination of the swept values that apply to it}
   *
   * @param methods the variants to start from
   * @param fixedValues one value by parameter path
   * @param sweptValues comma-separated values by parameter path
   * @throws SensumException if no method has one of the parameters
   */
  public static List<MethodVariant> expandVariants(
      List<MethodVariant> methods,
      Map<String, String> fixedValues,
      Map<String, String> sweptValues) {
    List<MethodVariant> variants = methods;
    for (Map.Entry<String, String> setting : fixedValues.entrySet()) {
      String path = setting.getKey();
      variants =
          replaceVariants(
              variants, path, variant -> Stream.of(variant.withSetting(path, setting.getValue())));
    }
    for (Map.Entry<String, String> sweep : sweptValues.entrySet()) {
      String path = sweep.getKey();
      variants =
          replaceVariants(variants, path, variant -> sweepValues(variant, path, sweep.getValue()));
    }
    return variants;
  }

  private static Stream<MethodVariant> sweepValues(
      MethodVariant variant, String path, String values) {
    return Arrays.stream(values.split(",", -1))
        .map(String::strip)
        .map(value ->
            variant.withSetting(path, value).withName(variant.name() + " " + path + "=" + value));
  }

  private static List<MethodVariant> replaceVariants(
      List<MethodVariant> variants,
      String path,
      Function<MethodVariant, Stream<MethodVariant>> replacement) {
    if (path.matches("(\\w+\\.)?(words|sentences|ratio)")) {
      throw new SensumException(
          "cannot set %s: the length limit belongs to a set; repeat the tasks with each limit"
              .formatted(path));
    }
    if (variants.stream().noneMatch(variant -> hasParameter(variant, path))) {
      if (!variants.isEmpty() && !SocialModelCache.isSocialModelParameter(path)) {
        // Throws an exception that lists the valid engines or parameters.
        getParameters(variants.getLast()).set(path, "");
      }
      throw new SensumException("cannot set " + path + ": no evaluated method has this parameter");
    }
    return variants.stream()
        .flatMap(each -> hasParameter(each, path) ? replacement.apply(each) : Stream.of(each))
        .toList();
  }

  private static boolean hasParameter(MethodVariant variant, String path) {
    if (SocialModelCache.isSocialModelParameter(path)) {
      return SocialModelCache.isUsedBy(variant);
    }
    return getParameters(variant).isDeclared(path);
  }

  private static Parameters getParameters(MethodVariant variant) {
    return Parameters.of(Descriptors.readByName(variant.method().descriptorName()));
  }
}
