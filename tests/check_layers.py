"""Fails if the code breaks a rule of docs/architecture.md that a search can check."""

import pathlib
import re
import sys

ROOT = pathlib.Path(__file__).resolve().parent.parent

# A folder includes only itself and those before it.
ORDER = """core/base core/game core/games core/machine core/analysis core/play
core/written core/formats core/disk
ui/model/work ui/model/playback ui/model/sound ui/model/documents ui/model/play ui/model/settings
ui/model/workspace
ui/look/words ui/look/paint ui/look/views
ui/games
ui/table/board ui/table/shelf ui/table/dials ui/table/robot ui/table/map ui/table/strips ui/table/area
ui/pages/dialogs ui/pages/links ui/pages/import ui/pages/classroom ui/pages/kit ui/pages/experiments
ui/pages/workshop ui/pages/lessons
ui/window/shared ui/window/commands ui/window/main ui/window/exhibit ui/window/tab
app""".split()

# What must not appear, where it may all the same, and why.
BANS = [
    (r"/games/(hexapawn|nim|noughts)/|\b(pawns|nim|noughts)::", r"(core|ui)/games/", "belongs to one game"),
    (r"\bRule::(Reward|Resign|KeepLast)\b", r".*/(learning_rule|rule_words)\.", "asks which rule it is"),
    (r"\.rewards\(\)", r"core/formats/|.*/(rule_words|setup_fields|series_names)\.",
     "reads a rule's numbers, where it should ask what the rule does"),
    (r"processEvents|QEventLoop|\bexec\(", r"app/main\.cpp", "pumps events"),
    (r"[pP]hase [<>]=? ", r"$", "compares phases by their order"),
    (r"\bQ(File|Dir|FileInfo|LockFile)\b", r"core/disk/|ui/|app/", "knows paths, where core knows bytes"),
    (r"<QSaveFile>|<QTemporaryFile>|QFile::copy", r"$", "fails on some SMB shares"),
    (r"ui/model/(documents/|settings/|workspace/|play/play_model)",
     r"ui/(model|window)/|app/",
     "reaches past what a view is given"),
]


def layer_of(path):
    return next(index for index, folder in enumerate(ORDER) if path.startswith(folder + "/"))


def faults_of(path, text):
    for included in re.findall(r'#include "(\w+/.*)"', text):
        if layer_of(included) > layer_of(path):
            yield f"{path} includes {included}, from a later folder"
    for pattern, allowed, reason in BANS:
        if (found := re.search(pattern, text)) and not re.match(allowed, path):
            yield f"{path}: {found.group()} {reason}"


sources = [path for top in ("core", "ui", "app") for path in (ROOT / top).rglob("*")
           if path.suffix in (".h", ".cpp")]
faults = [fault for path in sources
          for fault in faults_of(path.relative_to(ROOT).as_posix(), path.read_text("utf-8"))]
print(f"{len(sources)} files, {len(faults)} faults", *faults, sep="\n  ")
sys.exit(0 if sources and not faults else 1)
