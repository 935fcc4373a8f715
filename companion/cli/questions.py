"""A round's questions, and the answers that stand, as lines for the terminal."""

from companion.cli.typed import spell_bands
from companion.golf.prompts import Choose, Distance, LookUp, Number, Option, Throw
from companion.round.turns import PLAYER
from companion.table.describing import answer_words
from companion.table.view import Given, View


def _with_note(option: Option) -> str:
    return f"{option.label} ({option.note})" if option.note else option.label


def spell_given(given: Given) -> str:
    if isinstance(given.prompt, LookUp):
        return f"{given.label}: {given.answer or 'blank'}"
    if isinstance(given.prompt, Distance):
        return f"{given.label} ({spell_bands(given.prompt)})"
    if isinstance(given.prompt, Choose) and any(option.note for option in given.prompt.options):
        noted = (f"{one.label} {one.note}" for one in given.prompt.options if one.note)
        return f"{given.prompt.text}: {given.label} ({', '.join(noted)})"
    if isinstance(given.prompt, Choose | Number) and given.prompt.assumed:
        return given.label if given.prompt.key == PLAYER else f"{given.prompt.text}: {given.label}"
    return answer_words(given.prompt, given.answer, given.source)


def spell_question(view: View, shortcut: Choose | None) -> str:
    prompt = shortcut or view.prompt
    if view.blank and view.blank.guess:
        how = "Press Enter if so, or type its value, or type read to read it yourself."
        return f"{view.blank.title} Is it {view.blank.guess}? {how}"
    if view.blank:
        return f"{view.blank.title} Type {view.blank.kind.hint}, or Enter to read it yourself."
    if not isinstance(prompt, Throw | Choose | Distance | Number):
        return f"{view.stuck} Type again to replay it, or scores to enter its scores."
    options = prompt.options if isinstance(prompt, Choose) else prompt.instead
    choices = [_with_note(option) for option in options]
    if isinstance(prompt, Distance):
        choices.insert(0, spell_bands(prompt))
    question = f"{prompt.text}  {' | '.join(choices)}".strip()
    if shortcut or isinstance(prompt, Throw) or prompt.default is None:
        return question
    return f"{question}  (Enter: {prompt.describe(prompt.default)})"
