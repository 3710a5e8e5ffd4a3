"""Runs a peer on JSON Lines, in the peers' Python environment: peers.py sumy|spacy WORDS FILE."""

import json
import sys


def run_sumy(texts, word_limit):
    """TextRank with sumy's stemmer and stop words; whole sentences by rank while they fit."""
    from sumy.nlp.stemmers import Stemmer
    from sumy.nlp.tokenizers import Tokenizer
    from sumy.parsers.plaintext import PlaintextParser
    from sumy.summarizers.text_rank import TextRankSummarizer
    from sumy.utils import get_stop_words

    tokenizer = Tokenizer("english")
    summarizer = TextRankSummarizer(Stemmer("english"))
    summarizer.stop_words = get_stop_words("english")

    def select_within_limit(ranked):
        selected, remaining_words = [], word_limit
        for entry in ranked:
            length = len(str(entry.sentence).split())
            if length <= remaining_words:
                selected.append(entry)
                remaining_words -= length
        return selected

    for text in texts:
        print(*summarizer(PlaintextParser.from_string(text, tokenizer).document, select_within_limit))


def run_spacy(texts, _):
    """Runs the default small English pipeline: tags, lemmas, dependencies and entities."""
    import spacy

    for document in spacy.load("en_core_web_sm").pipe(texts, batch_size=16):
        print(len(document), len(document.ents))


if __name__ == "__main__":
    name, words, file = sys.argv[1:]
    with open(file, encoding="utf-8") as lines:
        {"sumy": run_sumy, "spacy": run_spacy}[name]((json.loads(line)["text"] for line in lines), int(words))
