#!/usr/bin/env python3
"""Measures how often a document's most used tags occur in its summary, with and without bookmarks, and ROUGE-2.

Usage: benchmark/tag_recall.py TASKS.jsonl.gz BOOKMARKS.csv [--method quick] [--words 100]

BOOKMARKS.csv has the columns user, document and tag. A document's top tags are the three with the most users, with ties
in alphabetical order. A tag occurs in a text that has its Porter stems consecutively. The SHA-256 hash of a task's ID
assigns it to a split. `sensum evaluate` computes ROUGE-2 on the tasks that have references. Requires nltk.
"""
import argparse
import csv
import gzip
import json
import re
import subprocess
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from nltk.stem import PorterStemmer

from html_extraction import get_split

TOP_TAG_COUNT = 3
stem_word = cache(PorterStemmer().stem)


def stem_text(text: str) -> str:
    return ' ' + ' '.join(map(stem_word, re.findall(r'[^\W_]+', text.lower()))) + ' '


def read_top_tags(path: Path) -> dict[str, list[str]]:
    with path.open(encoding='utf-8', newline='') as file:
        assignments = {(row['document'], row['tag'], row['user']) for row in csv.DictReader(file)}
    user_counts: dict[str, Counter[str]] = defaultdict(Counter)
    for document, tag, _ in sorted(assignments):
        user_counts[document][tag] += 1
    return {document: [tag for tag, _ in counts.most_common(TOP_TAG_COUNT)] for document, counts in user_counts.items()}


def compute_miss_rate(texts: dict[str, str], top_tags: dict[str, list[str]], ids: list[str]) -> float:
    """Returns the percentage of the top tags of `ids` that their texts lack."""
    misses = []
    for task_id in ids:
        stemmed_text = stem_text(texts[task_id])
        misses += [stem_text(tag) not in stemmed_text for tag in top_tags.get(task_id, [])]
    return 100 * sum(misses) / len(misses)


def run_sensum(launcher: Path, *arguments: object) -> str:
    return subprocess.run([launcher, *map(str, arguments)], check=True, stdout=subprocess.PIPE, encoding='utf-8').stdout


def write_json_lines(path: Path, records: list[dict]) -> Path:
    path.write_text(''.join(json.dumps(record) + '\n' for record in records), encoding='utf-8')
    return path


def evaluate_rouge(options: argparse.Namespace, tasks: list[dict], summaries: dict[str, dict[str, str]]) -> str:
    """Returns the table of `sensum evaluate`, with a row for each key of `summaries`."""
    scored_tasks = [task for task in tasks if task.get('references')]
    with TemporaryDirectory() as directory:
        arguments = [write_json_lines(Path(directory, 'tasks.jsonl'), scored_tasks), '--words', options.words]
        for name, texts in summaries.items():
            records = [{'id': task['id'], 'summary': texts[task['id']]} for task in scored_tasks]
            arguments += ['--summaries', write_json_lines(Path(directory, name + '.jsonl'), records)]
        return run_sensum(options.launcher, 'evaluate', *arguments)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument('tasks', type=Path)
    parser.add_argument('bookmarks', type=Path)
    parser.add_argument('--method', default='fusion')
    parser.add_argument('--words', type=int, default=100)
    parser.add_argument('--launcher', type=Path, default=Path(__file__).resolve().parent.parent / 'sensum')
    options = parser.parse_args()
    with gzip.open(options.tasks, 'rt', encoding='utf-8') as file:
        tasks = [json.loads(line) for line in file]
    top_tags = read_top_tags(options.bookmarks)
    summaries = {}
    for name, arguments in {'without': [], 'with': ['--bookmarks', options.bookmarks]}.items():
        output = run_sensum(options.launcher, 'summarize', options.tasks, '--method', options.method,
                            '--words', options.words, '--format', 'jsonl', *arguments)
        summaries[name] = {result['id']: '\n'.join(sentence['text'] for sentence in result['sentences'])
                           for result in map(json.loads, output.split('\n')[:-1])}
    texts_by_name = summaries | {'whole text': {task['id']: task['text'] for task in tasks}}
    for split in ('dev', 'test', 'all'):
        split_tasks = [task for task in tasks if split in ('all', get_split(task['id']))]
        ids = [task['id'] for task in split_tasks]
        rates = ', '.join(f'{name} {compute_miss_rate(texts, top_tags, ids):.1f}%' for name, texts in texts_by_name.items())
        print(f'== {split}: {len(ids)} tasks; missed tags: {rates}')
        print(evaluate_rouge(options, split_tasks, summaries), flush=True)


if __name__ == '__main__':
    main()
