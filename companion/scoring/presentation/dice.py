"""The page on the dice in words. A test can find bias, but can never prove that there is none."""

from companion.scoring.dice import FEWEST_FOR_LUCK, DiceReport, Fairness, Luck, Verdict
from companion.scoring.presentation.statistics import Figure
from companion.scoring.presentation.words import counted

LUCK_MEANS = (
    "Luck here is how high a player has rolled: the share of fair rolls that theirs beat."
    " 50% is even. High is not always good, since the chart decides."
)
NO_THROWS = (
    "No throws of real dice yet. They are counted from finished rounds, once a die's faces are"
    " known. Virtual dice and practice are left out."
)
PLOT_KEY = "Each bar is what was thrown. Its line is what fair dice give on average."
NO_LUCK = "No player has thrown in a finished round yet."

_VERDICTS = {
    Verdict.TOO_FEW: "Too few throws to tell",
    Verdict.WITHIN_CHANCE: "No sign of bias",
    Verdict.BEYOND_CHANCE: "Looks biased",
}


def fairness_figure(die: Fairness) -> Figure:
    """The die, its verdict, and the reason in whole sentences."""
    return Figure(die.name, _VERDICTS[die.verdict], _reason(die))


def luck_figures(report: DiceReport) -> list[Figure]:
    return [Figure(one.name, f"{one.height:.1%}", _luck_note(one)) for one in report.luck]


def _reason(die: Fairness) -> str:
    if die.p is None:
        return f"{die.throws:,} counted so far, and the test needs {die.needed}."
    strays = f"In {die.throws:,} throws, fair dice stray this far {_how_often(die.p)}."
    if die.verdict is Verdict.BEYOND_CHANCE:
        return f"{strays} Misread or mistyped throws can cause it too."
    if die.p < 0.05:
        return f"{strays} That is odd, but not enough to blame the dice."
    return f"{strays} A small bias could still hide."


def _how_often(p: float) -> str:
    if p < 0.0001:
        return "less than once in 10,000"
    return f"{min(p, 0.99):.0%} of the time" if p >= 0.02 else f"about once in {1 / p:,.0f}"


def _luck_note(luck: Luck) -> str:
    throws = counted(luck.throws, "throw")
    if luck.verdict is Verdict.TOO_FEW:
        return f"{throws}: too few to tell, under {FEWEST_FOR_LUCK}"
    usual = f"{0.5 - luck.margin:.1%} to {0.5 + luck.margin:.1%}"
    if luck.verdict is Verdict.WITHIN_CHANCE:
        return f"{throws}, and within what chance gives ({usual})"
    return f"{throws}, and {'above' if luck.height > 0.5 else 'below'} what chance gives ({usual})"
