#pragma once

#include <QList>

class QAction;

namespace hexapawn {

/// Everything in the menus that is always there. A list is in the order of its choice's values.
struct Actions {
    QAction* newMachine = nullptr;
    QAction* open = nullptr;
    QAction* save = nullptr;
    QAction* saveAs = nullptr;
    QAction* share = nullptr;
    QAction* lessonLink = nullptr;
    QAction* importGames = nullptr;
    QAction* exportGames = nullptr;
    QAction* exportBoxes = nullptr;
    QAction* exportMap = nullptr;
    QAction* exportCurve = nullptr;
    QAction* printKit = nullptr;
    QAction* exportKit = nullptr;

    QAction* undo = nullptr;
    QAction* redo = nullptr;
    QAction* paste = nullptr;
    QAction* reset = nullptr;
    QAction* nameRobot = nullptr;

    QAction* newGame = nullptr;
    QAction* hint = nullptr;
    QAction* hunt = nullptr;
    QAction* train = nullptr;
    QAction* lookBack = nullptr;
    QAction* handsOn = nullptr;
    QAction* nextChore = nullptr;
    QAction* pauseLearning = nullptr;
    QList<QAction*> pages;
    QAction* exhibit = nullptr;
    /// To the first page, on the other pages' bars.
    QAction* back = nullptr;

    QAction* map = nullptr;
    QAction* score = nullptr;
    QList<QAction*> speeds;
    QList<QAction*> filters;
    QAction* marks = nullptr;
    QAction* mute = nullptr;
    QList<QAction*> themes;
    QList<QAction*> preferences;
    /// First the system's, then `appearance::languages`.
    QList<QAction*> languages;
    QAction* fullScreen = nullptr;

    QAction* guide = nullptr;
};

} // namespace hexapawn
