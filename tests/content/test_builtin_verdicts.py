"""No built-in question pays another unit, title, first name or order. A failure lists all its offenders."""

from dataclasses import replace

from grammar.expectation import Expectation, Outcome
from grammar.reading.forms import core
from grammar.reading.kinds.amounts import amount_in
from grammar.reading.kinds.asked import asked_by
from grammar.reading.reader import read
from grammar.sounds.words import rejoin, split
from host.script.answer_key import answer_key
from tests.content.test_builtin_questions import assert_none, verdict_faults

UNITS = ("grammes", "kilos", "mètres", "kilomètres", "litres", "secondes", "minutes", "heures", "jours", "ans", "euros")
OTHER_SEX = {"quel": ("madame", "la reine"), "quelle": ("monsieur", "le roi")}


def outcome(text, question):
    return read(text, Expectation(key=replace(answer_key(question), question=question.question))).outcome


def paid(texts, question):
    accepted = {form.casefold() for form in (question.answer, *question.also)}
    return [text for text in texts if text.casefold() not in accepted and outcome(text, question) is Outcome.RIGHT]


def accepted_words(question):
    return [] if question.spelling else [split(form) for form in (question.answer, *question.also)]


def names(question):
    """The accepted forms that are the name of a person, as far as the question tells."""
    is_about_someone = asked_by(question.question).for_person and question.answer[0].isupper()
    return [rejoin(words) for words in accepted_words(question) if is_about_someone and words[0].written.istitle()]


def test_no_number_is_paid_with_another_unit():
    def other_units(question):
        bare = [core(words) for words in accepted_words(question) if len(core(words)) == 1]
        numbers = [rejoin(words) for words in bare if amount_in(words)]
        own = f"{question.answer} {' '.join(question.also)}"
        return paid([f"{number} {unit}" for number in numbers for unit in UNITS if unit not in own], question)

    assert_none(verdict_faults(other_units))


def test_a_person_is_never_paid_as_both_monsieur_and_madame():
    def both(question):
        return [name for name in names(question) if len(paid([f"madame {name}", f"monsieur {name}"], question)) == 2]

    assert_none(verdict_faults(both))


def test_a_title_of_the_other_sex_than_the_question_s_is_not_paid():
    def wrong_titles(question):
        titles = OTHER_SEX.get(asked_by(question.question).opener, ())
        return paid([f"{title} {name}" for name in names(question) for title in titles], question)

    assert_none(verdict_faults(wrong_titles))


def test_no_name_is_paid_with_another_first_name():
    def other_first_names(question):
        surnames = {rejoin(words[-1:]) for words in accepted_words(question) if words[-1].written.istitle()}
        return paid([f"{first} {surname}" for surname in surnames for first in ("Gontran", "Yvonne")], question)

    assert_none(verdict_faults(other_first_names))


def test_no_title_is_paid_in_another_order():
    def reversed_titles(question):
        forms = (question.answer, *question.also) if asked_by(question.question).for_work else ()
        return paid([" et ".join(form.split(" et ")[::-1]) for form in forms], question)

    assert_none(verdict_faults(reversed_titles))


def test_the_question_s_words_never_change_the_verdict_of_a_listed_form():
    def misjudged(question):
        verdicts = {Outcome.RIGHT: (question.answer, *question.also), Outcome.WRONG: question.decoys}
        return [form for due, forms in verdicts.items() for form in forms if outcome(form, question) is not due]

    assert_none(verdict_faults(misjudged))
