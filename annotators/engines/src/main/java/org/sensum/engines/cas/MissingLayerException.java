package org.sensum.engines.cas;

import org.sensum.core.SensumException;

/** An engine requires an annotation layer that no upstream engine created. */
public final class MissingLayerException extends SensumException {
  private static final long serialVersionUID = 1;

  public MissingLayerException(String layer, String engine) {
    super(
        "the CAS has no %s: add %s, or another engine that makes them, upstream"
            .formatted(layer, engine));
  }
}
