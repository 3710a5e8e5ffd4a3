package org.sensum.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.is_valid_utf8;
import static org.apache.spark.sql.functions.struct;
import static org.apache.spark.sql.functions.to_json;

import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Reads Parquet rows as JSON records, indexed by file order and row number. */
final class ParquetRecords {
  private static final String TEXT_COLUMNS =
      "(?i)id|title|text|query|documents|background|comments";

  private ParquetRecords() {}

  static InputRecords.Indexed read(SparkSession session, List<Path> files) {
    String[] paths = files.stream().map(InputFiles::escapeGlob).toArray(String[]::new);
    StructType schema =
        replaceBinaryTypes(session.read().option("mergeSchema", true).parquet(paths).schema());
    Dataset<Row> table = session.read().schema(schema).parquet(paths);
    Column filePath = col("_metadata.file_path");
    Map<String, Long> rowCounts =
        table.select(filePath).javaRDD().map(ParquetRecords::getFileName).countByValue();
    Map<String, Long> startIndices = new HashMap<>();
    long rowCount = 0;
    for (Path file : files) {
      startIndices.put(InputFiles.getDisplayName(file), rowCount);
      rowCount += rowCounts.getOrDefault(InputFiles.getDisplayName(file), 0L);
    }
    // to_json would silently replace invalid UTF-8; a cast to string keeps the bytes.
    Column isUtf8 =
        Stream.of(schema.fieldNames())
            .filter(name -> name.matches(TEXT_COLUMNS))
            .map(name -> is_valid_utf8(col(name).cast("string")).or(col(name).isNull()))
            .reduce(functions.lit(true), Column::and);
    return new InputRecords.Indexed(
        table
            .select(filePath, col("_metadata.row_index"), to_json(struct(col("*"))), isUtf8)
            .javaRDD()
            .map(row ->
                new InputRecord(
                    Objects.requireNonNull(startIndices.get(getFileName(row))) + row.getLong(1),
                    getFileName(row),
                    row.getLong(1) + 1,
                    row.getString(2).getBytes(UTF_8),
                    row.getBoolean(3) ? null : "a text column is not valid UTF-8")),
        rowCount);
  }

  private static String getFileName(Row row) {
    return InputFiles.getDisplayName(new Path(URI.create(row.getString(0))));
  }

  /** Some writers store text as plain binary, which JSON would encode as Base64. */
  private static StructType replaceBinaryTypes(StructType struct) {
    return new StructType(
        Stream.of(struct.fields())
            .map(field ->
                DataTypes.createStructField(field.name(), replaceBinary(field.dataType()), true))
            .toArray(StructField[]::new));
  }

  private static DataType replaceBinary(DataType type) {
    return switch (type) {
      case BinaryType _ -> DataTypes.StringType;
      case ArrayType array -> DataTypes.createArrayType(replaceBinary(array.elementType()));
      case StructType struct -> replaceBinaryTypes(struct);
      default -> type;
    };
  }
}
