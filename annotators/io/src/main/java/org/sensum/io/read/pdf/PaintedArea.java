package org.sensum.io.read.pdf;

import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.util.Matrix;

/** The bounding boxes of a page's images and non-white fills, in default user space. */
final class PaintedArea {
  private static final int MAX_BOX_COUNT = 500;

  private final List<Rectangle2D> boxes = new ArrayList<>();
  private final Path2D path = new Path2D.Float();
  private double imageArea;

  /** Tracks a content stream operator, given the transformation matrix and the fill color. */
  void addOperator(String name, List<COSBase> operands, Matrix matrix, boolean white) {
    switch (name) {
      case "m", "l", "c", "v", "y", "re" -> {
        for (int i = 0; i + 1 < operands.size(); i += 2) {
          boolean isSize = name.equals("re") && i == 2;
          float x = getNumber(operands, i) + (isSize ? getNumber(operands, 0) : 0);
          float y = getNumber(operands, i + 1) + (isSize ? getNumber(operands, 1) : 0);
          Point2D point = matrix.transformPoint(x, y);
          if (path.getCurrentPoint() == null) {
            path.moveTo(point.getX(), point.getY());
          }
          path.lineTo(point.getX(), point.getY());
        }
      }
      case "f", "F", "f*", "B", "B*", "b", "b*" -> {
        if (!white) {
          addBox(path.getBounds2D());
        }
        path.reset();
      }
      case "n", "S", "s" -> path.reset();
      case "sh" -> addBox(new Rectangle2D.Float(-1e6f, -1e6f, 2e6f, 2e6f));
      case "Do", "BI" -> {
        Rectangle2D unitSquare = new Rectangle2D.Float(0, 0, 1, 1);
        Rectangle2D box =
            matrix.createAffineTransform().createTransformedShape(unitSquare).getBounds2D();
        imageArea += box.getWidth() * box.getHeight();
        addBox(box);
      }
      default -> {}
    }
  }

  boolean contains(float x, float y) {
    return boxes.stream().anyMatch(box -> box.contains(x, y));
  }

  double getImageArea() {
    return imageArea;
  }

  /** Whether there are enough shapes to be text that was converted to outlines. */
  boolean hasManyShapes() {
    return boxes.size() == MAX_BOX_COUNT;
  }

  private void addBox(Rectangle2D box) {
    if (hasManyShapes()) {
      boxes.getLast().add(box);
    } else {
      boxes.add(box);
    }
  }

  private static float getNumber(List<COSBase> operands, int index) {
    return operands.get(index) instanceof COSNumber number ? number.floatValue() : 0;
  }
}
