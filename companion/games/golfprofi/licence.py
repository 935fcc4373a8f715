"""The golf course licence: questions on the topics that the rulebook sets, in our own words."""

from companion.games.game import Question


def _ask(text: str, right: str, *wrong: str) -> Question:
    return Question(text, right, wrong)


QUESTIONS = (
    _ask("How many players make up a group?", "Two to four", "Exactly two", "Five or more"),
    _ask("How many clubs may you carry at most?", "14", "7", "18"),
    _ask(
        "Which part of a hole is the fairway?",
        "The short grass between tee and green",
        "The long grass at the sides",
        "The ground where a hole starts",
    ),
    _ask(
        "What does the rough do to your next shot?",
        "It is shorter and less accurate",
        "It costs a penalty stroke",
        "It must be played with the putter",
    ),
    _ask("What will you find in a bunker?", "Sand", "Water", "Roots and weeds"),
    _ask("Where does the flag stand?", "On the green", "On the tee", "On the fairway"),
    _ask(
        "Your ball is in the water. Which may you not do?",
        "Play it from the water",
        "Play again from the last spot",
        "Drop it back on the line from the flag",
    ),
    _ask("What does a ball in the water cost?", "One stroke", "Two strokes", "Nothing"),
    _ask(
        "When do you show your direction of play?",
        "Before you throw",
        "After you throw",
        "Only on the tee",
    ),
    _ask("The direction die shows R. What is that shot?", "A slice", "A hook", "A pull"),
    _ask("You aim along the left diagonal. What is that shot?", "A pull", "A push", "A shank"),
    _ask(
        "Who plays first on the first tee?",
        "It is decided by lot",
        "The lowest handicap",
        "The youngest player",
    ),
    _ask(
        "Who plays first on the next tee?",
        "The lowest score on the last hole",
        "The highest score on the last hole",
        "Whoever holed out first",
    ),
    _ask(
        "From where can a shot be shanked?",
        "A bunker or the small wood",
        "The tee or the fairway",
        "The green",
    ),
    _ask("Which dice may you use on the green?", "Only the putter", "The putter or a d4", "Any"),
    _ask(
        "What does a fade or a draw let the ball do?",
        "Turn once on its way to the hole",
        "Leave the water for free",
        "Go twice as far",
    ),
    _ask(
        "What is a hole's par?",
        "Its standard number of strokes",
        "Its length in metres",
        "Its rank from hardest to easiest",
    ),
    _ask("What is one under par called?", "A birdie", "A bogey", "An eagle"),
    _ask(
        "How is the par for a course found?",
        "By adding the pars of its 18 holes",
        "From the best round played on it",
        "By adding its stroke indexes",
    ),
    _ask("What is the par for the GolfProfi course?", "74", "72", "54"),
    _ask(
        "What does a lower handicap mean?",
        "A better player",
        "A newer player",
        "More strokes allowed",
    ),
    _ask("What handicap does a beginner start with?", "54", "36", "0"),
    _ask(
        "What decides how your handicap changes?",
        "Your Stableford points",
        "The holes that you win",
        "Your number of putts",
    ),
)
