"""The first symptom that fits counts, so an earlier and broader one can hide a later one for good."""

import re
from re import _parser

from gatetables.answers.why.symptoms import Rule, first_fitting, written_symptoms
from gatetables.answers.why.symptoms import tests_of as clues_of

CATEGORIES = {"CATEGORY_DIGIT": "7", "CATEGORY_WORD": "q", "CATEGORY_NOT_SPACE": "q"}


def examples(parts, most=12):
    """Short texts for a parsed pattern, one for each of its alternatives."""
    texts = [""]
    for kind, part in parts:
        match str(kind):
            case "LITERAL":
                ends = [chr(part)]
            case "RANGE":
                ends = [chr(part[0])]
            case "CATEGORY" | "ANY":
                ends = [CATEGORIES.get(str(part), " ")]
            case "NOT_LITERAL" | "NEGATE":
                ends = ["q"]
            case "IN":
                ends = examples(part[:1])
            case "BRANCH":
                ends = [text for branch in part[1] for text in examples(branch, 3)]
            case "SUBPATTERN":
                ends = examples(part[3])
            case "MAX_REPEAT" | "MIN_REPEAT":
                ends = [text * max(part[0], 1) for text in examples(part[2])[:2]]
            case _:
                ends = [""]
        texts = [text + end for text in texts for end in ends][: max(most, len(ends))]
    return texts


def scenes_of(symptom):
    """The least that it asks of a log, for each wording."""

    def shown(patterns):
        return " ".join(examples(_parser.parse(text))[0] + "x" * text.endswith("=") for text in patterns)

    for text in symptom.says:
        for wording in examples(_parser.parse(text)):
            says = f"{wording} {shown(symptom.also)}"
            trace = f"{shown(symptom.trace)}\n{says}"
            stack = f"{shown(symptom.stack)}\n{trace}"
            log, setting = f"{shown(symptom.log)}\n{stack}", f"{shown(symptom.setting)} "
            if len(wording) > 5 and re.search(text, says, re.IGNORECASE):
                yield {"says": says, "opening": says, "trace": trace, "stack": stack, "log": log, "setting": setting}


def hidden_in(symptoms):
    rules = [Rule(clues_of(symptom), cause=str(symptom.at)) for symptom in symptoms]
    for position, symptom in enumerate(symptoms):
        for scene in scenes_of(symptom):
            if earlier := first_fitting(rules[:position], scene)[0]:
                yield f"{symptom.at}: {scene['says']!r} is taken by {earlier.cause}"


def test_no_wording_of_a_specific_symptom_is_hidden(catalog):
    assert [*hidden_in([symptom for symptom in written_symptoms(catalog) if not symptom.general])] == []


def test_a_symptom_after_its_twin_counts_as_hidden(catalog):
    assert [*hidden_in(written_symptoms(catalog)[:1] * 2)]
