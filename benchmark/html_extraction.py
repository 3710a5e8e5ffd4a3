#!/usr/bin/env python3
"""Scores HTML article extraction by F1 over word 4-grams.

Usage: ./sensum extract DIRECTORY/*.html | benchmark/html_extraction.py DIRECTORY

DIRECTORY contains NAME.html and NAME.expected.txt for each page. Precision and recall are averaged over the pages, and
F1 is their harmonic mean. A page without output has recall 0. The SHA-256 hash of NAME assigns it to a split.
"""
import argparse
import hashlib
import json
import re
import sys
from collections import Counter
from pathlib import Path
from statistics import harmonic_mean, mean

NGRAM_LENGTH = 4
EXCLUDED_BLOCK_TYPES = {
    'whole text': set(),
    'without back matter': {'boilerplate', 'bibliography'},
}


def get_split(name: str) -> str:
    return 'test' if hashlib.sha256(name.encode()).digest()[0] % 2 else 'dev'


def count_ngrams(text: str) -> Counter[tuple[str, ...]]:
    words = re.findall(r'\w+', text)
    return Counter(tuple(words[i:i + NGRAM_LENGTH]) for i in range(len(words) - NGRAM_LENGTH + 1))


def select_text(task: dict, excluded_types: set[str]) -> str:
    """Joins the blocks of an extracted task. Their offsets count UTF-16 code units."""
    encoded = task['text'].encode('utf-16-le')
    return '\n'.join(encoded[2 * begin:2 * end].decode('utf-16-le')
                     for block_type, begin, end in task['layout']['blocks'] if block_type not in excluded_types)


def score_page(actual_text: str, expected_text: str) -> tuple[float, float]:
    """Returns precision and recall."""
    actual, expected = count_ngrams(actual_text), count_ngrams(expected_text)
    match_count = (actual & expected).total()
    return match_count / max(1, actual.total()), match_count / max(1, expected.total())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument('directory', type=Path)
    directory = parser.parse_args().directory
    tasks = {Path(task['id']).stem: task for task in map(json.loads, sys.stdin) if 'layout' in task}
    names = sorted(path.stem for path in directory.glob('*.html'))
    for label, excluded_types in EXCLUDED_BLOCK_TYPES.items():
        scores = {name: score_page(select_text(tasks[name], excluded_types) if name in tasks else '',
                                   (directory / f'{name}.expected.txt').read_text(encoding='utf-8'))
                  for name in names}
        for split in ('dev', 'test', 'all'):
            rows = [scores[name] for name in names if split in ('all', get_split(name))]
            if rows:
                precision, recall = map(mean, zip(*rows))
                print(f'{label}, {split} ({len(rows)} pages): precision {precision:.3f}, recall {recall:.3f},'
                      f' F1 {harmonic_mean([precision, recall]):.3f}')


if __name__ == '__main__':
    main()
