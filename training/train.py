"""Fits the weights in commands/paraphrase/weights to the examples.

python -m training.train [MODEL]          writes them, for `general`, `household`, `alerts` or all
python -m training.train [MODEL] --check  writes nothing, and scores the model on a sixth that it has not seen
"""

import random
import sys
from collections import Counter
from collections.abc import Callable
from multiprocessing import Pool
from typing import NamedTuple

import numpy as np
from scipy.sparse import diags
from scipy.special import softmax
from sklearn.preprocessing import MultiLabelBinarizer
from sklearn.svm import LinearSVC

from commands.paraphrase.acts import SMALL_TALK
from commands.paraphrase.model import SCALE, WEIGHTS
from training.examples import FOLDER
from training.rows import alerts, general, household


class Model(NamedTuple):
    rows: Callable
    prefix: str
    """How the names of its files go on after the language."""
    sharpness: float
    """Margins times this are log odds that are borne out on unseen examples, as --check shows."""
    rarity: float = 0
    """How much more a rare feature counts than a common one."""
    cost: float = 0.025
    most_weights: int = 110_000


MODELS = {
    "general": Model(general, "", 4.0),
    "household": Model(household, "household-", 4.4, rarity=0.5),
    "alerts": Model(alerts, "alerts-", 3.0, rarity=0.5, cost=0.015, most_weights=20_000),
}
PART_COST, PART_WEIGHTS = 0.03, 18_000
LEAST_SEEN = 3


def matrix(rows, *, least):
    counts = Counter(feature for row in rows for feature in row.seen)
    names = sorted(feature for feature, count in counts.items() if count >= least)
    columns = MultiLabelBinarizer(classes=names, sparse_output=True).fit([])
    known = set(names)
    return (
        names,
        lambda some: diags([row.scale for row in some]) @ columns.transform([row.seen & known for row in some]),
    )


def fit_acts(rows, model):
    names, encode = matrix(rows, least=LEAST_SEEN)
    table = encode(rows)
    rarity = np.log(len(rows) / table.getnnz(axis=0) + 1) ** model.rarity
    rarity /= rarity.mean()
    fitted = LinearSVC(C=model.cost, fit_intercept=False, random_state=0)
    fitted.fit(table @ diags(rarity), [row.label for row in rows], [row.weight for row in rows])
    return names, encode, fitted.classes_, pruned(fitted.coef_ * rarity * model.sharpness, table, model.most_weights)


def fit_parts(rows):
    names, encode = matrix(rows, least=2 * LEAST_SEEN)
    table, labels = encode(rows), sorted({part for row in rows for part in row.label})
    models = (
        LinearSVC(C=PART_COST, fit_intercept=False, random_state=0).fit(table, [part in row.label for row in rows])
        for part in labels
    )
    return names, encode, labels, pruned(np.vstack([model.coef_ for model in models]), table, PART_WEIGHTS)


def pruned(weights, table, most):
    """A small weight still matters if its feature is common. A feature of every row keeps one for every label."""
    counts = table.getnnz(axis=0)
    worth = abs(weights) * counts**0.25
    return np.where((worth >= np.sort(worth.ravel())[-most]) | (counts == table.shape[0]), weights, 0)


def write(path, names, _encode, labels, weights):
    with path.open("w", encoding="utf-8") as file:
        for name, column in zip(names, weights.T, strict=True):
            if row := [f"{label} {round(one * SCALE)}" for label, one in zip(labels, column, strict=True) if one]:
                print(name, " ".join(row), sep="\t", file=file)


def train(model, code):
    name = MODELS[model].prefix
    acts, parts = zip(*MODELS[model].rows(code), strict=True)
    write(WEIGHTS / f"{code}-{name}acts.tsv", *fit_acts([row for rows in acts for row in rows], MODELS[model]))
    if any(parts):
        write(WEIGHTS / f"{code}-{name}parts.tsv", *fit_parts([row for rows in parts for row in rows]))


def check(model, code):
    rows = list(MODELS[model].rows(code))
    random.Random(1).shuffle(rows)
    unseen, seen = rows[: len(rows) // 6], rows[len(rows) // 6 :]
    _, encode, acts, weights = fit_acts([row for rows, _ in seen for row in rows], MODELS[model])
    asked = [rows[0] for rows, _ in unseen if rows[0].weight == 1]
    odds = softmax(encode(asked) @ weights.T, axis=1)
    found = acts[odds.argmax(axis=1)]
    right = np.array(
        [one == row.label or {one, row.label} <= set(SMALL_TALK) for one, row in zip(found, asked, strict=True)]
    )
    print(f"{model} {code}: {right.mean():.0%} of {len(asked):,} acts")
    for least in (0.5, 0.7, 0.9):
        sure = odds.max(axis=1) >= least
        print(f"{model} {code}: {right[sure].mean():.0%} of the {sure.mean():.0%} with odds of {least} or more")
    if not any(parts for _, parts in rows):
        return
    _, encode, labels, weights = fit_parts([row for _, rows in seen for row in rows])
    words = [row for _, rows in unseen for row in rows]
    for part, found in zip(labels, (encode(words) @ weights.T > 0).T, strict=True):
        wanted = np.array([part in row.label for row in words])
        print(f"{model} {code}: {part}: recall {found[wanted].mean():.0%}, precision {wanted[found].mean():.0%}")


if __name__ == "__main__":
    models = [name for name in MODELS if name in sys.argv] or MODELS
    jobs = [(model, folder.name) for model in models for folder in sorted(FOLDER.iterdir())]
    with Pool() as pool:
        pool.starmap(check if "--check" in sys.argv else train, jobs)
