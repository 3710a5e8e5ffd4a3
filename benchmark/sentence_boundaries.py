#!/usr/bin/env python3
"""Scores sentence splitting by the F1 of the boundaries inside paragraphs.

Usage: ./sensum summarize TASKS.jsonl.xz --method lead --language en --xmi DIRECTORY > /dev/null
       benchmark/sentence_boundaries.py TASKS.jsonl.xz DIRECTORY

The reference of each task is its text with one sentence per line. A boundary is the end offset of a sentence. Those at
the end of a line of the text are trivial and are not counted. The counts are summed over all tasks.
"""
import argparse
import json
import lzma
from pathlib import Path
from xml.etree import ElementTree


def read_predicted_ends(xmi_directory: Path) -> dict[str, set[int]]:
    """Maps each document text to the end offsets of its sentences, in code points."""
    ends_by_text = {}
    for path in xmi_directory.rglob('*.xmi'):
        root = ElementTree.parse(path).getroot()
        text = root.find('{*}Sofa').get('sofaString')
        encoded = text.encode('utf-16-le')
        ends_by_text[text] = {len(encoded[:2 * int(sentence.get('end'))].decode('utf-16-le'))
                              for sentence in root.findall('{*}Sentence')}
    return ends_by_text


def find_expected_ends(text: str, reference: str) -> set[int]:
    ends = set()
    offset = 0
    for sentence in filter(str.strip, reference.split('\n')):
        offset = text.index(sentence, offset) + len(sentence)
        ends.add(offset)
    return ends


def select_inner_ends(text: str, ends: set[int]) -> set[int]:
    return {end for end in ends if end < len(text) and text[end] != '\n'}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument('tasks', type=Path)
    parser.add_argument('xmi_directory', type=Path)
    options = parser.parse_args()
    ends_by_text = read_predicted_ends(options.xmi_directory)
    correct_count = predicted_count = expected_count = 0
    with lzma.open(options.tasks, 'rt', encoding='utf8') as lines:
        for task in map(json.loads, lines):
            text = task['text']
            predicted = select_inner_ends(text, ends_by_text[text])
            expected = select_inner_ends(text, find_expected_ends(text, task['references'][0]))
            correct_count += len(predicted & expected)
            predicted_count += len(predicted)
            expected_count += len(expected)
    print(f'boundaries {expected_count}  precision {correct_count / predicted_count:.3f}  '
          f'recall {correct_count / expected_count:.3f}  F1 {2 * correct_count / (predicted_count + expected_count):.3f}')


if __name__ == '__main__':
    main()
