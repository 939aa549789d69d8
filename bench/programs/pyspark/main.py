"""main.py PROGRAM INPUT OUTPUT"""

import sys
import time
from operator import add
from pathlib import Path

from pyspark import SparkContext


def word_count(sc, source, saved):
    words = sc.textFile(f"{source}/text.txt").flatMap(lambda line: line.split(" "))
    return words.map(lambda word: (word, 1)).reduceByKey(add).collect()


def sort(sc, source, saved):
    sc.textFile(f"{source}/records.txt").sortBy(lambda line: line[:10]).saveAsTextFile(saved)
    return []


program, source, output = sys.argv[1:]
sc = SparkContext(appName="bench")
sc.setLogLevel("WARN")
start = time.perf_counter()
pairs = {"wordCount": word_count, "sort": sort}[program](sc, source, f"{output}/saved")
Path(output, "job-ms.txt").write_text(str((time.perf_counter() - start) * 1000))
Path(output, "answer.tsv").write_text("".join(f"{key}\t{n}\n" for key, n in pairs), encoding="utf-8")
sc.stop()
