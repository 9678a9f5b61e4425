"""A process that writes, merges and compacts, and prints the ids of each batch once it is confirmed.

Arguments: the data folder, a seed, the number of batches.
"""

import random
import sys

from larpref.journal import Draft, FolderStore, Journal, MemoryStore

BATCH = 20


def main(folder, seed, batches):
    chance = random.Random(seed)
    journal = Journal(FolderStore(folder))
    print("ready", flush=True)
    sys.stdin.readline()
    for n in range(int(batches)):
        if chance.random() < 0.2:
            events = Journal(MemoryStore()).append(*[Draft(f"batch/{seed}-{n}", "write", {})] * BATCH)
            journal.merge(events)
        else:
            events = journal.append(Draft("note/a", "write", {}))
        print(*(event.id for event in events), flush=True)
        if chance.random() < 0.2:
            journal.compact()


if __name__ == "__main__":
    main(*sys.argv[1:])
