"""Runs `chartline extract` over the partitions of a JSON Lines archive, and writes Parquet. See README.md."""

import argparse

from pyspark.sql import SparkSession

BOUNDS = "struct<start: array<{0}>, end: array<{0}>>"
PLACEMENT = f"admission: {BOUNDS.format('int')}, discharge: {BOUNDS.format('int')}, calendar: {BOUNDS.format('string')}"
ENTITY = f"""struct<id: string, tag: string, type: string, start: int, end: int, polarity: string, modality: string,
    experiencer: string, value: string, mod: string, placement: struct<{PLACEMENT}>, confidence: double,
    sources: array<string>>"""
LINK = """struct<id: string, from: string, to: string, type: string, confidence: double, sources: array<string>,
    readings: map<string, string>>"""
NOTE = f"""id string, text string, admission string, discharge string, dateOrder string, dateOrderAssumed boolean,
    entities array<{ENTITY}>, links array<{LINK}>, setAside array<{LINK}>"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notes", help="JSON Lines files of {id, text}")
    parser.add_argument("out", help="a new folder for the Parquet files")
    parser.add_argument("--partitions", type=int, help="by default, one for each core of the cluster")
    parser.add_argument("--command", default="chartline extract - --jobs 1", help="what each executor runs")
    parser.add_argument("--compare", help="the output of a single process, which the rows must equal")
    options = parser.parse_args()

    spark = SparkSession.builder.appName("chartline").getOrCreate()
    context = spark.sparkContext
    notes = context.textFile(options.notes).filter(str.strip)
    # Dealt out one by one, because `repartition` may leave a partition empty, and `extract` refuses empty input.
    partitions = max(1, min(options.partitions or context.defaultParallelism, notes.count()))
    dealt = notes.zipWithIndex().map(lambda note: (note[1], note[0])).partitionBy(partitions, int).values()
    lines = dealt.pipe(options.command, checkCode=True)
    spark.read.json(lines, schema=NOTE, mode="FAILFAST").write.parquet(options.out)

    if options.compare:
        written = spark.read.parquet(options.out)
        expected = spark.read.json(options.compare, schema=NOTE, mode="FAILFAST")
        if sorted(written.toJSON().collect()) != sorted(expected.toJSON().collect()):
            raise SystemExit(f"The rows differ from those of {options.compare}.")
        print(f"All {written.count()} rows equal those of {options.compare}.")


if __name__ == "__main__":
    main()
