"""Reports written from a recording's labels, in varied words, for the encoder to be aligned to."""

import numpy as np

from multisense.pathways.lung.descriptors import Facts, Groups

# Nothing is negated, because the text encoder puts "no wheeze" beside "wheeze". Age, site and
# diagnosis are left out: they would reward hearing the data set instead of the chest.
_WORDINGS = {
    ("breath", "clear"): (
        "Normal vesicular breathing.",
        "The chest is clear on auscultation.",
        "Healthy lungs with good air entry.",
        "Normal lung sounds in a healthy person.",
        "Quiet, regular, unremarkable breath sounds.",
    ),
    ("breath", "added"): (
        "Abnormal lung sounds.",
        "Adventitious sounds are heard.",
        "The findings point to respiratory disease.",
        "",
    ),
    ("crackles", "present"): (
        "Crackles are heard.",
        "There are crepitations.",
        "Discontinuous, explosive rales.",
        "Crackling, as with fluid or secretions in the lung.",
        "Popping and crackling, as in pneumonia, fibrosis or heart failure.",
    ),
    ("wheeze", "present"): (
        "Wheezing is heard.",
        "There is a wheeze.",
        "A continuous, musical whistling.",
        "Wheezes, as with airway obstruction or bronchospasm.",
        "Whistling and wheezing, as in asthma or obstructive lung disease.",
    ),
}
_DETAIL_SHARE = 0.3


def write_report(facts: Facts, groups: Groups, random: np.random.Generator) -> str:
    sentences = []
    for name, group in groups.items():
        if (option := group.options.get(facts.get(name, ""))) is None:
            continue
        if wordings := _WORDINGS.get((name, facts[name])):
            sentences.append(str(random.choice([*wordings, option.sounds_like])))
        elif random.random() < _DETAIL_SHARE:
            sentences.append(option.sounds_like)
    return " ".join(filter(None, random.permutation(sentences)))
