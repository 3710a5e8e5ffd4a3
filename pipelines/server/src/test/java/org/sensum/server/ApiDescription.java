package org.sensum.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpResponse;
import java.util.Locale;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Checks real responses against {@code openapi.json}. */
final class ApiDescription {
  static final JsonNode ROOT = readDescription();

  private ApiDescription() {}

  /** Asserts that the status, the media type and the body of {@code response} are documented. */
  static void assertDocumented(HttpResponse<String> response) {
    JsonNode operation =
        ROOT.path("paths")
            .path(response.uri().getPath())
            .path(response.request().method().toLowerCase(Locale.ROOT));
    if (operation.isMissingNode()) {
      assertThat(response.statusCode()).isIn(404, 405);
      assertValid("Error", response.body());
      return;
    }
    JsonNode documented =
        operation.path("responses").required(String.valueOf(response.statusCode()));
    if (documented.has("$ref")) {
      documented = ROOT.requiredAt(documented.get("$ref").asString().substring(1));
    }
    String mediaType = response.headers().firstValue("Content-Type").orElseThrow().split(";", 2)[0];
    JsonNode schema = documented.path("content").required(mediaType).required("schema");
    if (schema.has("$ref")) {
      assertValid(schema.get("$ref").asString().replaceFirst(".*/", ""), response.body());
    } else if (mediaType.equals("application/x-ndjson")) {
      response
          .body()
          .lines()
          .forEach(line ->
              assertValid(
                  JsonMapper.shared().readTree(line).has("error") ? "Failure" : "Result", line));
    }
  }

  /** Validates {@code json}, and also rejects a key that the description lacks. */
  static void assertValid(String schemaName, String json) {
    ObjectNode schema = JsonMapper.shared().createObjectNode().put("$ref", "#/$defs/" + schemaName);
    JsonNode definitions =
        JsonMapper.shared()
            .readTree(
                ROOT.at("/components/schemas")
                    .toString()
                    .replace("#/components/schemas/", "#/$defs/"));
    for (JsonNode definition : definitions) {
      if (definition.has("properties")) {
        ((ObjectNode) definition).put("additionalProperties", false);
      }
    }
    schema.set("$defs", definitions);
    assertThat(
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(schema)
                .validate(JsonMapper.shared().readTree(json)))
        .as(json)
        .isEmpty();
  }

  private static JsonNode readDescription() {
    try {
      return JsonMapper.shared()
          .readTree(Resources.toString(Resources.getResource(Router.class, "openapi.json"), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
