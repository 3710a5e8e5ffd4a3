package org.sensum.io.read.office;

import com.rtfparserkit.parser.RtfListenerAdaptor;
import com.rtfparserkit.parser.RtfStreamSource;
import com.rtfparserkit.parser.standard.StandardRtfParser;
import com.rtfparserkit.rtf.Command;
import com.rtfparserkit.rtf.CommandType;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.parser.Tag;
import org.jspecify.annotations.Nullable;
import org.sensum.io.read.Limits;

/**
 * Converts RTF to HTML, with tracked changes accepted. RTF repeats the formatting of a style at
 * each use, so only the names of styles are needed.
 */
final class RtfConverter extends RtfListenerAdaptor {
  private static final int MAX_GROUP_DEPTH = 1000;

  private final Deque<GroupState> enclosingStates = new ArrayDeque<>();
  private final Map<Integer, String> fontNames = new HashMap<>();
  private final Map<Integer, String> styleNames = new HashMap<>();
  private final StringBuilder title = new StringBuilder();
  private final List<Integer> colors = new ArrayList<>();
  private GroupState state;
  private int pendingColor;
  private boolean hasPageBackground;
  private int defaultFont;
  private int eventCount;

  /** The number of entries of a drop-down field that precede the selected one. */
  private int remainingEntryCount;

  /** Where the text of a group goes. The subgroups of {@code IGNORED} are ignored too. */
  private enum Destination {
    BODY,
    FONT_TABLE,
    COLOR_TABLE,
    STYLE_SHEET,
    TITLE,
    OBJECT_CLASS,
    /** Has no text of its own, but its subgroups may have. */
    CONTAINER,
    IGNORED
  }

  /** The properties that a group inherits, and that are restored at its end. */
  private static final class GroupState implements Cloneable {
    HtmlAssembler html;
    Destination destination = Destination.CONTAINER;
    @Nullable Element math;
    RtfAppearance appearance = RtfAppearance.DEFAULT;
    boolean inTextBox;
    boolean hidden;
    boolean deleted;
    boolean struck;
    boolean inTable;
    boolean listItem;
    boolean dropCap;
    int baselineShift;
    int font = -1;
    int style;

    GroupState(HtmlAssembler html) {
      this.html = html;
    }

    GroupState copy() {
      try {
        return (GroupState) clone();
      } catch (CloneNotSupportedException e) {
        throw new AssertionError(e);
      }
    }
  }

  private RtfConverter(HtmlAssembler html) {
    state = new GroupState(html);
  }

  static ConvertedDocument convert(byte[] bytes) throws IOException {
    HtmlAssembler html = new HtmlAssembler();
    RtfConverter converter = new RtfConverter(html);
    new StandardRtfParser()
        .parse(new RtfStreamSource(RtfPreprocessor.preprocess(bytes)), converter);
    return new ConvertedDocument(
        List.of(html.build()), false, converter.title.toString(), "", List.of());
  }

  @Override
  public void processGroupStart() {
    Limits.checkCount(enclosingStates.size(), MAX_GROUP_DEPTH, "nested RTF groups");
    enclosingStates.push(state);
    state = state.copy();
  }

  @Override
  public void processGroupEnd() {
    Element math = state.math;
    state = enclosingStates.pop();
    if (math != null && state.math == null) {
      state.html.appendText(Equations.convertOmml(math), getFormat());
    }
  }

  @Override
  public void processString(String text) {
    Limits.checkCount(++eventCount, Limits.MAX_ELEMENT_COUNT, "runs and paragraphs in a file");
    switch (state.destination) {
      case BODY -> {
        if (state.math == null) {
          state.html.appendText(text, getFormat());
        } else if (state.math.tagName().equals("r")) {
          state.math.appendElement("t").appendText(text);
        } else {
          state.math.attr("val", text);
        }
      }
      case FONT_TABLE -> fontNames.putIfAbsent(state.font, text.replace(";", "").strip());
      case COLOR_TABLE ->
          text.chars()
              .filter(character -> character == ';')
              .forEach(_ -> {
                colors.add(pendingColor);
                pendingColor = 0;
              });
      case STYLE_SHEET -> styleNames.putIfAbsent(state.style, text.replace(";", "").strip());
      case TITLE -> title.append(text);
      case OBJECT_CLASS ->
          state.html.appendText(
              text.startsWith("Equation") ? Equations.PLACEHOLDER : "", getFormat());
      case CONTAINER, IGNORED -> {}
    }
  }

  @Override
  public void processCommand(
      Command command, int parameter, boolean hasParameter, boolean optional) {
    if (state.destination == Destination.IGNORED) {
      return;
    }
    if (optional || command.getCommandType() == CommandType.Destination) {
      enterDestination(command);
      return;
    }
    boolean on = !hasParameter || parameter != 0;
    state.appearance = state.appearance.applyCommand(command, parameter);
    switch (command) {
      case red -> pendingColor |= parameter << 16;
      case green -> pendingColor |= parameter << 8;
      case blue -> pendingColor |= parameter;
      case v -> state.hidden = on;
      case deleted, mvf -> state.deleted = on;
      case strike, striked -> state.struck = on;
      case supercmd -> state.baselineShift = on ? 1 : 0;
      case sub -> state.baselineShift = on ? -1 : 0;
      case nosupersub -> state.baselineShift = 0;
      case f -> state.font = parameter;
      case deff -> defaultFont = parameter;
      case s -> state.style = parameter;
      case ffres -> remainingEntryCount = parameter;
      case intbl -> state.inTable = true;
      case ls -> state.listItem = on;
      case dropcaptN -> state.dropCap = on;
      case plain -> {
        state.hidden = state.deleted = state.struck = false;
        state.baselineShift = 0;
        state.font = -1;
      }
      case pard -> {
        state.inTable = state.listItem = state.dropCap = false;
        state.style = 0;
      }
      case tab -> processString(" ");
      case nonbreakingspace -> processString("\u00a0");
      case nonbreakinghyphen -> processString("-");
      case zwj -> processString("\u200d");
      case zwnj -> processString("\u200c");
      case par, sect, nestcell, cell, row, line, page, column -> processBreak(command);
      default -> {}
    }
  }

  private void processBreak(Command command) {
    if (state.destination != Destination.BODY) {
      return;
    }
    processString("");
    String styleTag = HtmlAssembler.findTag(styleNames.getOrDefault(state.style, ""));
    String tag = styleTag != null ? styleTag : state.listItem ? "li" : "p";
    switch (command) {
      case line, page, column -> state.html.appendLineBreak(getFormat());
      case row -> state.html.endRow();
      case cell -> state.html.endFlaggedParagraph(tag, true, true);
      default -> {
        if (!state.hidden && !state.deleted && !state.dropCap) {
          state.html.endFlaggedParagraph(tag, state.inTable, false);
        }
      }
    }
  }

  private void enterDestination(Command command) {
    String name = command.getCommandName();
    if (command == Command.mmath || (state.math != null && name.startsWith("m"))) {
      // An equation has the structure of OMML, with the prefix "m" on each name.
      Element element = new Element(new Tag(name.substring(1), Parser.NamespaceXml), null);
      if (state.math != null) {
        state.math.appendChild(element);
      }
      state.math = element;
      return;
    }
    if ((command == Command.footnote || command == Command.shptxt) && !getFormat().omitted()) {
      state =
          new GroupState(
              command == Command.footnote ? state.html.createNote() : state.html.createTextBox());
      state.destination = Destination.BODY;
      state.inTextBox = command == Command.shptxt;
      return;
    }
    hasPageBackground |= command == Command.background;
    state.destination =
        switch (command) {
          case rtf -> Destination.BODY;
          case field, fldrslt, upr, ud -> state.destination;
          case fonttbl -> Destination.FONT_TABLE;
          case colortbl -> Destination.COLOR_TABLE;
          case stylesheet -> Destination.STYLE_SHEET;
          case title -> Destination.TITLE;
          case objclass -> Destination.OBJECT_CLASS;
          case fldinst, formfield, info, shp, shpgrp, shpinst, object -> Destination.CONTAINER;
          case result -> Destination.BODY;
          case ffl -> remainingEntryCount-- == 0 ? Destination.BODY : Destination.IGNORED;
          default -> Destination.IGNORED;
        };
  }

  private RunFormat getFormat() {
    return new RunFormat(
        state.hidden || state.deleted || state.struck,
        isIllegible(),
        state.baselineShift,
        fontNames.getOrDefault(state.font < 0 ? defaultFont : state.font, ""));
  }

  /** The fill of a page, a table cell or a text box is not resolved. */
  private boolean isIllegible() {
    return IllegibleText.isTiny(state.appearance.halfPoints() / 2.0)
        || (state.appearance.isWhiteOnWhite(colors)
            && !(hasPageBackground || state.inTable || state.inTextBox));
  }
}
