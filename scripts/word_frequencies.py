"""Write the table of word frequencies that `copydesk.readability` ships.

    pip install wordfreq==3.1.1
    python scripts/word_frequencies.py > src/copydesk/readability/data/frequencies.txt

Each line is a Zipf value, to one decimal place, and the English words that have it.
"""

from collections import defaultdict

import wordfreq

LEAST = 2.5
HEADER = """\
# English word frequencies (Zipf values), adapted from wordfreq 3.1.1 by Robyn Speer: rounded, and
# cut to the commoner words. Licence: CC BY-SA 4.0, https://creativecommons.org/licenses/by-sa/4.0/
# This file is not under copydesk's MIT licence. Keep this notice with it.
# wordfreq (https://github.com/rspeer/wordfreq) draws on Google Books Ngrams, the Leeds Internet
# Corpus, Wikipedia, ParaCrawl, OpenSubtitles, Twitter, and the SUBTLEX lists of Marc Brysbaert
# and others, which are freely available data."""


def main() -> None:
    bands: dict[float, list[str]] = defaultdict(list)
    for centibels, words in enumerate(wordfreq.get_frequency_list("en", "large")):
        if (zipf := 9 - centibels / 100) >= LEAST:
            plain = (word for word in words if word.isascii() and word.isalpha())
            bands[round(zipf, 1)] += plain
    print(HEADER)
    for zipf, words in bands.items():
        if words:
            print(zipf, *sorted(words))


if __name__ == "__main__":
    main()
