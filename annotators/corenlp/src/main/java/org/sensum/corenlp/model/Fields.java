// SPDX-License-Identifier: GPL-3.0-or-later
package org.sensum.corenlp.model;

import java.lang.reflect.Field;

/** Reads what CoreNLP's models keep private. Only the build does this, to convert them. */
public final class Fields {
  private Fields() {}

  // The caller states the field's type; a wrong one fails the build, where this runs.
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  public static <T> T read(Object owner, String name) {
    try {
      Field field = owner.getClass().getDeclaredField(name);
      field.setAccessible(true);
      return (T) field.get(owner);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("this CoreNLP has no field " + name + " in " + owner.getClass(), e);
    }
  }
}
