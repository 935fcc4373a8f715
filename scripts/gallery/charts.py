"""The chart book: typing, importing and photographing charts, and looking cells up."""

from companion.clubhouse.uploads import Upload
from companion.golf.prompts import Cell
from scripts.gallery.scenes import PATIENCE, Studio, scene
from scripts.harness import box
from scripts.harness.sheets import as_jpeg, draw_sheet

GREEN = "go-for-the-green"
PUTTING = "MEN'S PUTTING CHART"


@scene("ChartBookScreen ChartEditor Query SheetList LookUpScreen CellSheet")
def chart_book(app: Studio) -> None:
    app.touch("Chart book")
    app.shoot("chart-book")
    app.touch("Distance", "-5", "0", "0", "+5")
    app.shoot("chart-editor")
    app.touch("Woods 2", "-25")
    app.shoot("unlikely-cell")
    app.touch("Close", "Back", "Game", "ASG Golf", "Golfer")
    app.shoot("sheets")
    app.home()
    app.touch("Look-up", "Game", "Challenge Golf", "Roll 9")
    app.shoot("look-up")
    app.touch("Correct this cell")
    app.shoot("correct-cell")


@scene("ConfirmImport Problems")
def chart_files(app: Studio) -> None:
    app.touch("Chart book")
    for par, name in ((9, "import-problems"), (4, "import-course")):
        app.put_in_exchange("Home.csv", f"hole,par\n1,{par}\n2,3\n3,5\n".encode())
        app.reach("Import", "Home.csv", "Done")
        app.shoot(name)
        app.touch("Back")


@scene(
    "PhotographScreen StickPictures CardScreen CornersScreen QuestionScreen ReviewScreen"
    " DifferencesScreen UnsureCells AsPrinted _PrintedCellSheet",
    camera="simulated",
)
def photographs(app: Studio) -> None:
    sheets, jobs = box.mens_chart(), app.wiring.context.pictures
    app.touch("Chart book", "Game", "Go For The Green", "Photograph")
    app.see("Scan this")
    app.shoot("photograph-empty")
    app.touch("Dice camera")
    app.wait_for(lambda: app.camera.video.texture)
    app.shoot("photograph-card")
    app.put_in_exchange("IMG_1.JPG", as_jpeg(draw_sheet([sheets[PUTTING][:3]], [PUTTING])))
    app.touch("Back", "USB stick")
    app.see("IMG_1.JPG")
    app.shoot("photograph-stick")
    app.touch("Back")

    app.club.book(GREEN).put(Cell("men-clubs", "2-wood", "10"), "100R")
    for title, table in list(sheets.items())[:2]:
        table[2][1] = table[2][1].replace("0", "#")
        _send(app, f"IMG_{len(title)}.jpg", table, title)
    app.wait_for(lambda: (jobs.percent.get(jobs.items[1].key) or 0) > 50, PATIENCE)
    app.shoot("photograph")
    app.touch("Look at it")
    app.shoot("review")
    app.touch("Differences")
    app.shoot("differences")
    app.touch("Back", "Accept")
    app.wait_for(lambda: len(jobs.items) == 1, PATIENCE)
    jobs.remove(jobs.items[0].key)
    _questions(app, sheets[PUTTING])
    _kept_picture(app)


def _send(app: Studio, name: str, table: list[list[str]], title: str) -> None:
    picture = as_jpeg(draw_sheet([table], [title]))
    app.wiring.context.pictures.inbox.add(Upload("photograph", name, picture, GREEN))


def _questions(app: Studio, putting: list[list[str]]) -> None:
    jobs = app.wiring.context.pictures
    oddly_headed = [[line[0], *line[-2:]] for line in putting]
    oddly_headed[0][2] = "Gimme"
    app.wait_for(lambda: not jobs.items)
    _send(app, "putting.jpg", oddly_headed, PUTTING)
    app.reach("Look at it")
    app.shoot("photograph-question")
    app.touch("Back", "Back")
    jobs.remove(jobs.items[0].key)
    app.wait_for(lambda: "Look at it" not in app.targets)
    _send(app, "bare.jpg", [line[2:4] for line in putting[1:]], "")
    app.reach("Look at it", "Mark the table's corners", "Men: putting")
    app.shoot("corners")


def _kept_picture(app: Studio) -> None:
    app.home()
    app.touch("Chart book", "Game", "Go For The Green", "Unsure")
    app.shoot("unsure-cells")
    app.home()
    app.start(["Ann"], GREEN, practice=False)
    app.touch("Men's chart", "Type dice", "Die 1: 1", "Die 2: 0", "Die 3: 1")
    app.shoot("unsure-cell")
    app.touch("Correct it" if "Correct it" in app.targets else "Type it")
    app.shoot("correct-printed-cell")
    app.touch(*"230L", "Change the result", "Show as printed")
    app.shoot("as-printed")
