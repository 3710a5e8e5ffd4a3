package org.sensum.io.read.pdf;

import static org.sensum.core.layout.UnreadableSentences.REPLACEMENT_CHARACTER;

import java.io.IOException;
import java.io.Writer;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageTree;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDSimpleFont;
import org.apache.pdfbox.pdmodel.font.PDType3Font;
import org.apache.pdfbox.pdmodel.font.encoding.GlyphList;
import org.apache.pdfbox.pdmodel.font.encoding.SymbolEncoding;
import org.apache.pdfbox.pdmodel.graphics.color.PDColor;
import org.apache.pdfbox.pdmodel.graphics.color.PDDeviceGray;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.apache.pdfbox.util.Matrix;
import org.apache.pdfbox.util.Vector;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.core.text.Whitespace;
import org.sensum.io.read.Limits;

/** Extracts the visible glyphs of each page, in drawing order. */
final class GlyphExtractor extends PDFTextStripper {
  private static final int MAX_GLYPHS_PER_PAGE = 200_000;
  private static final int MAX_SKEW_DEGREES = 6;
  private static final int MAX_EMPTY_STREAM_BYTES = 32;
  private static final int MIN_ASCII_SAMPLE_SIZE = 20;

  private static final float MIN_SCAN_AREA_FRACTION = 0.3f;
  private static final PDColor WHITE = new PDColor(new float[] {1}, PDDeviceGray.INSTANCE);
  private static final PDColor BLACK = new PDColor(new float[] {0}, PDDeviceGray.INSTANCE);
  private static final char ESCAPE = 0x1b;
  private static final String UNMAPPED = String.valueOf(REPLACEMENT_CHARACTER);
  private static final Pattern BOLD =
      Pattern.compile("(?i)bold|black|heavy|demi|medi$|CMBX|[.-]BI?(?:\\+\\w++)?$");
  private static final Pattern MONOSPACED =
      Pattern.compile("(?i)mono(?!type)|courier|consolas|menlo|NimbusMon|(?:CM(?:SL)?|SF)TT");

  private final Consumer<PageContent> consumer;
  private final IdentityHashMap<PDFont, FontStyle> fontStyles = new IdentityHashMap<>();
  private PageState state = new PageState();
  private int pageNumber;

  /**
   * The content of a page.
   *
   * @param hasLargeGraphics whether it has enough images or paths to be a picture of text
   */
  record PageContent(int number, List<Glyph> glyphs, boolean hasLargeGraphics, boolean corrupt) {}

  /** The {@code scale} converts the nominal font size to ems. */
  private record FontStyle(boolean bold, boolean monospaced, float scale) {}

  private static final class PageState {
    /** White or invisible glyphs, which count only on an image (as an OCR layer) or a fill. */
    final Set<TextPosition> uncolored = Collections.newSetFromMap(new IdentityHashMap<>());

    final PaintedArea paintedArea = new PaintedArea();
    final List<Glyph> glyphs = new ArrayList<>();
    int glyphCount;
    int operatorCount;
    boolean inTextObject;
  }

  GlyphExtractor(Consumer<PageContent> consumer) {
    this.consumer = consumer;
  }

  void extractPages(PDDocument pdf) throws IOException {
    setShouldSeparateByBeads(false);
    writeText(pdf, Writer.nullWriter());
  }

  /** Continues after a corrupt page. */
  @Override
  protected void processPages(PDPageTree pages) {
    for (PDPage page : pages) {
      state = new PageState();
      boolean corrupt;
      try {
        processPage(page);
        corrupt = state.inTextObject || (state.operatorCount == 0 && !isBlank(page));
      } catch (SensumException e) {
        throw e;
      } catch (IOException | RuntimeException e) {
        corrupt = true;
      }
      PDRectangle box = page.getCropBox();
      boolean hasLargeGraphics =
          state.paintedArea.getImageArea()
                  > MIN_SCAN_AREA_FRACTION * box.getWidth() * box.getHeight()
              || (state.paintedArea.hasManyShapes() && state.glyphs.isEmpty());
      consumer.accept(new PageContent(++pageNumber, state.glyphs, hasLargeGraphics, corrupt));
      fontStyles.clear();
    }
  }

  private static boolean isBlank(PDPage page) {
    return switch (page.getCOSObject().getDictionaryObject(COSName.CONTENTS)) {
      case null -> !page.getCOSObject().containsKey(COSName.CONTENTS);
      case COSStream stream -> stream.getLength() <= MAX_EMPTY_STREAM_BYTES;
      default -> true;
    };
  }

  @Override
  protected void processOperator(Operator operator, List<COSBase> operands) throws IOException {
    state.operatorCount++;
    state.paintedArea.addOperator(
        operator.getName(),
        operands,
        getGraphicsState().getCurrentTransformationMatrix(),
        isFillWhite());
    switch (operator.getName()) {
      case "BT" -> state.inTextObject = true;
      case "ET" -> state.inTextObject = false;
      case "g", "rg" -> setFillWhite(operands.stream().allMatch(value -> isEqual(value, 1)));
      case "k" -> setFillWhite(operands.stream().allMatch(value -> isEqual(value, 0)));
      case "cs", "sc", "scn" -> setFillWhite(false);
      default -> {}
    }
    super.processOperator(operator, operands);
  }

  private static boolean isEqual(COSBase operand, float expected) {
    return operand instanceof COSNumber number && number.floatValue() == expected;
  }

  private void setFillWhite(boolean white) {
    getGraphicsState().setNonStrokingColor(white ? WHITE : BLACK);
  }

  private boolean isFillWhite() {
    return WHITE.equals(getGraphicsState().getNonStrokingColor());
  }

  /** PDFBox silently skips the unmapped glyphs of a composite font. */
  @Override
  protected void showGlyph(Matrix matrix, PDFont font, int code, Vector displacement)
      throws IOException {
    int previousCount = state.glyphCount;
    super.showGlyph(matrix, font, code, displacement);
    if (state.glyphCount == previousCount) {
      PDRectangle box = getCurrentPage().getCropBox();
      Matrix start =
          matrix.multiply(Matrix.getTranslateInstance(-box.getLowerLeftX(), -box.getLowerLeftY()));
      Vector end = start.transform(displacement);
      processTextPosition(
          new TextPosition(
              0,
              box.getWidth(),
              box.getHeight(),
              start,
              end.getX(),
              end.getY(),
              1,
              1,
              1,
              UNMAPPED,
              new int[] {code},
              font,
              1,
              1));
    }
  }

  @Override
  protected void processTextPosition(TextPosition position) {
    Limits.checkCount(++state.glyphCount, MAX_GLYPHS_PER_PAGE, "characters on a page");
    RenderingMode mode = getGraphicsState().getTextState().getRenderingMode();
    if (mode == RenderingMode.NEITHER || (mode == RenderingMode.FILL && isFillWhite())) {
      state.uncolored.add(position);
    }
    super.processTextPosition(position);
  }

  /** Converts the page's glyphs, after PDFBox has removed duplicates and merged diacritics. */
  @Override
  protected void writePage() throws IOException {
    List<TextPosition> positions = new ArrayList<>(getCharactersByArticle().getFirst());
    positions.removeIf(position -> position.getUnicode().isEmpty() || !isVisible(position));
    List<TextPosition> unmapped = positions.stream().filter(GlyphExtractor::isRawCode).toList();
    boolean codesAreAscii =
        unmapped.size() >= MIN_ASCII_SAMPLE_SIZE
            && 2 * unmapped.stream().filter(p -> p.getUnicode().matches("[a-z]")).count()
                > unmapped.size();
    PiFonts piFonts = new PiFonts(positions);
    Glyph space = null;
    for (TextPosition position : positions) {
      char first = position.getUnicode().charAt(0);
      boolean readable = !isRawCode(position) || (codesAreAscii && first >= ' ' && first <= '~');
      String text = piFonts.decodeGlyph(position, decodeSymbol(position));
      Glyph glyph = toGlyph(position, readable ? normalizeText(text) : UNMAPPED, space);
      boolean blank =
          glyph.text().chars().allMatch(c -> c != ESCAPE && Whitespace.isSpace((char) c));
      space = blank ? glyph : null;
      if (!blank) {
        state.glyphs.add(glyph);
      }
    }
  }

  private boolean isVisible(TextPosition position) {
    PDRectangle box = getCurrentPage().getCropBox();
    float x =
        box.getLowerLeftX() + (position.getTextMatrix().getTranslateX() + position.getEndX()) / 2;
    float y =
        box.getLowerLeftY() + (position.getTextMatrix().getTranslateY() + position.getEndY()) / 2;
    return box.contains(x, y)
        && (!state.uncolored.contains(position) || state.paintedArea.contains(x, y));
  }

  /** PDFBox substitutes the character code for an unmapped glyph of a simple font. */
  private static boolean isRawCode(TextPosition position) {
    int code = position.getCharacterCodes()[0];
    return position.getFont() instanceof PDSimpleFont font
        && position.getUnicode().charAt(0) == code
        && code != ' '
        && font.toUnicode(code) == null;
  }

  /** Word processors map the Symbol font to the private use area, at U+F000 plus its code. */
  private static String decodeSymbol(TextPosition position) {
    String text = position.getUnicode();
    if (text.charAt(0) >> 8 != 0xf0
        || !String.valueOf(position.getFont().getName()).matches("(?:\\w{6}\\+)?Symbol.*")) {
      return text;
    }
    String name = SymbolEncoding.INSTANCE.getName(text.charAt(0) & 0xff);
    return Objects.requireNonNullElse(GlyphList.getAdobeGlyphList().toUnicode(name), text);
  }

  /** Expands ligatures, Arabic presentation forms and CJK radicals, and marks non-text. */
  private static String normalizeText(String text) {
    char first = text.charAt(0);
    if ((first >= '\ufb00' && first <= '\ufdff')
        || (first >= '\ufe70' && first <= '\ufefc')
        || (first >= '\u2f00' && first <= '\u2fdf')) {
      return Normalizer.normalize(text, Normalizer.Form.NFKC);
    }
    boolean control =
        Character.isISOControl(first) && first != ESCAPE && "\t\n\r".indexOf(first) < 0;
    return control || Character.getType(first) == Character.PRIVATE_USE ? UNMAPPED : text;
  }

  private Glyph toGlyph(TextPosition position, String text, @Nullable Glyph previousSpace) {
    Matrix matrix = position.getTextMatrix();
    boolean vertical = position.getFont().isVertical();
    double degrees = Math.toDegrees(Math.atan2(matrix.getShearY(), matrix.getScaleX()));
    long rightAngle = 90 * Math.round(degrees / 90);
    long angle =
        (Math.abs(degrees - rightAngle) <= MAX_SKEW_DEGREES ? rightAngle : Math.round(degrees))
            - (vertical ? 90 : 0);
    float cos = (float) Math.cos(Math.toRadians((double) angle));
    float sin = (float) Math.sin(Math.toRadians((double) angle));
    float width = position.getPageWidth();
    float height = position.getPageHeight();
    float top = Math.max(0, height * cos) + Math.max(0, -width * sin);
    FontStyle style = fontStyles.computeIfAbsent(position.getFont(), GlyphExtractor::detectStyle);
    float size = Math.max(1, style.scale() * Math.abs(matrix.getScalingFactorY()));
    float left = matrix.getTranslateX() * cos + matrix.getTranslateY() * sin;
    return new Glyph(
        text,
        Math.floorMod(angle - getCurrentPage().getRotation(), 360),
        Math.abs(height * cos) + Math.abs(width * sin),
        left,
        vertical ? left + size : position.getEndX() * cos + position.getEndY() * sin,
        top - (matrix.getTranslateY() * cos - matrix.getTranslateX() * sin),
        size,
        style.bold(),
        style.monospaced(),
        previousSpace != null && previousSpace.left() <= left);
  }

  private static FontStyle detectStyle(PDFont font) {
    String name = String.valueOf(font.getName());
    // The units of a Type 3 font are arbitrary; an average glyph is about half an em wide.
    float em =
        font instanceof PDType3Font
            ? Math.abs(2 * font.getAverageFontWidth() * font.getFontMatrix().getScaleX())
            : 1;
    return new FontStyle(
        BOLD.matcher(name).find(),
        MONOSPACED.matcher(name).find(),
        em > 3 || (em > 0 && em < 0.3) ? em : 1);
  }
}
