// SPDX-License-Identifier: GPL-3.0-or-later
package org.sensum.corenlp;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.uima.cas.Type;
import org.apache.uima.cas.TypeSystem;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.jspecify.annotations.Nullable;
import org.sensum.core.serialization.ModelLoader;

/** Creates the annotation subtype that a DKPro mapping file assigns to a label. Not thread-safe. */
final class TypeMapping<T extends Annotation> {
  private final Class<T> baseClass;
  private final Properties typeNames = new Properties();
  private final Map<String, Type> typeCache = new HashMap<>();
  private @Nullable TypeSystem typeSystem;

  TypeMapping(Class<T> baseClass, String location) {
    this(baseClass, List.of(location));
  }

  /** A later file in {@code locations} overrides an earlier one. */
  TypeMapping(Class<T> baseClass, List<String> locations) {
    this.baseClass = baseClass;
    for (String location : locations) {
      typeNames.putAll(
          new ModelLoader<>("type mapping", Properties.class, TypeMapping::readProperties)
              .load(location));
    }
  }

  private static Properties readProperties(InputStream in) throws IOException {
    Properties properties = new Properties();
    properties.load(in);
    return properties;
  }

  /** Creates an annotation without adding it to the indexes. */
  T create(JCas jcas, String label, int begin, int end) {
    if (!jcas.getTypeSystem().equals(typeSystem)) {
      typeSystem = jcas.getTypeSystem();
      typeCache.clear();
    }
    Type type = typeCache.get(label);
    if (type == null) {
      // An unmapped UD subtype, such as aux:tense, gets the type of its relation.
      String fallback = typeNames.getProperty(label.split(":", 2)[0], typeNames.getProperty("*"));
      String name = typeNames.getProperty(label, fallback);
      type = jcas.getTypeSystem().getType(typeNames.getProperty("__META_TYPE_BASE__") + name);
      typeCache.put(label, type);
    }
    return baseClass.cast(jcas.getCas().createAnnotation(type, begin, end));
  }
}
