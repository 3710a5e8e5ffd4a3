package org.sensum.spark;

import org.apache.spark.Partitioner;

/**
 * Splits the indices from 0 into equal ranges. Unlike Spark's RangePartitioner it does not sample.
 */
final class IndexRangePartitioner extends Partitioner {
  private static final long serialVersionUID = 1;

  private final int partitionCount;
  private final long recordCount;

  IndexRangePartitioner(int partitionCount, long recordCount) {
    this.partitionCount = partitionCount;
    this.recordCount = recordCount;
  }

  @Override
  public int numPartitions() {
    return partitionCount;
  }

  @Override
  public int getPartition(Object index) {
    return (int) ((Long) index * partitionCount / recordCount);
  }
}
