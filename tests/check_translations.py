"""Fails if a translation lacks a string of the code, or breaks a placeholder or a plural.

Usage: check_translations.py LUPDATE
"""

import pathlib
import re
import shutil
import subprocess
import sys
import tempfile
from xml.etree import ElementTree

ROOT = pathlib.Path(__file__).resolve().parent.parent


def placeholders(text):
    return set(re.findall(r"%L?\d", text))


def faults_of(message):
    source = message.findtext("source")
    translation = message.find("translation")
    forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
    if translation.get("type") == "unfinished" or not all(forms):
        yield "is not translated"
    elif any(placeholders(form) != placeholders(source) for form in forms):
        yield "has other placeholders"
    elif re.search("%L?n", source) and not re.search("%L?n", forms[-1]):
        yield "has lost its number"
    elif any(("&" in form) != ("&" in source) for form in forms):
        yield "differs in having an access key"


def check(lupdate, catalogue):
    with tempfile.TemporaryDirectory() as folder:
        updated = shutil.copy(catalogue, folder)
        subprocess.run(
            [lupdate, "-silent", "-no-obsolete", "-I", ".", "app", "core", "ui", "-ts", updated],
            cwd=ROOT, check=True)
        messages = ElementTree.parse(updated).findall(".//message")
    faults = [f"{message.findtext('source')!r} {fault}"
              for message in messages for fault in faults_of(message)]
    print(f"{catalogue.name}: {len(messages)} strings, {len(faults)} faults", *faults, sep="\n  ")
    return messages and not faults


results = [check(sys.argv[1], path) for path in ROOT.glob("resources/translations/*.ts")]
sys.exit(0 if results and all(results) else 1)
