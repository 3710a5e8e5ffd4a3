package org.sensum.io.read.office;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.select.Evaluator;
import org.jsoup.select.Selector;

/**
 * The CSS rules that hide, strike through, raise or lower text. A later rule overrides an earlier
 * one. Specificity and at-rules are ignored.
 */
final class Stylesheet {
  private static final int MAX_RULE_COUNT = 200;
  private static final Pattern IGNORED =
      Pattern.compile(
          "(?s)/\\*.*?(?:\\*/|$)|@[^{;@]*+(?:;|\\{(?:[^{}]*+\\{[^{}]*+\\})*+[^{}]*+\\})");
  private static final Pattern RULE = Pattern.compile("(?<![^{}])([^{}]*+)\\{([^{}]*+)\\}");
  private static final Pattern DECLARATION =
      Pattern.compile("(display|text-decoration|vertical-align)(?:-line)?\\s*+:\\s*+([\\w-]++)");

  private final List<Rule> rules = new ArrayList<>();

  private record Rule(Evaluator selector, String property, String value) {}

  Stylesheet(String css) {
    Matcher rule = RULE.matcher(IGNORED.matcher(css).replaceAll(""));
    while (rule.find() && rules.size() < MAX_RULE_COUNT) {
      Matcher declaration = DECLARATION.matcher(rule.group(2));
      while (declaration.find()) {
        addRule(rule.group(1), declaration.group(1), declaration.group(2));
      }
    }
  }

  /** Stores the values as {@code data-css-} attributes, for {@link #convertToTags}. */
  void applyTo(Element root) {
    for (Rule rule : rules) {
      root.select(rule.selector()).attr("data-css-" + rule.property(), rule.value());
    }
  }

  /** Removes or renames the elements to which {@link #applyTo} has applied a rule. */
  static void convertToTags(Element root) {
    root.select("[data-css-display=none], [data-css-text-decoration=line-through]").remove();
    root.select("span[data-css-vertical-align=super]").tagName("sup");
    root.select("span[data-css-vertical-align=sub]").tagName("sub");
  }

  private void addRule(String selector, String property, String value) {
    try {
      rules.add(new Rule(Selector.evaluatorOf(selector.strip()), property, value));
    } catch (Selector.SelectorParseException | IllegalArgumentException _) {
      // As in a browser, a rule with an unsupported selector has no effect.
    }
  }
}
