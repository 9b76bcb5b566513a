#pragma once

#include "ui/model/play/workshop.h"
#include "ui/pages/workshop/example_shelf.h"
#include "ui/table/area/page.h"

class QLineEdit;
class QScrollArea;

namespace hexapawn {

class CensusCard;
class Headline;
class PillButton;
class Playback;

/// Where a game is invented: a family's editor beside what the workshop knows about the game, or
/// else the shelf of games to start from.
class WorkshopPage : public Page {
    Q_OBJECT

public:
    /// `own` is the play against the user's own machine.
    WorkshopPage(Workshop& workshop, const Playback& own, QWidget* parent);

signals:
    void playWanted(const hexapawn::Variant* game);
    void shareWanted(const hexapawn::Variant* game);

protected:
    void place(const AreaLayout& places) override;
    void focusStart() override;

private:
    void addTools();
    void addButtons();
    [[nodiscard]] GameEditor& editor() const;

    void edit(const Choices& choices);
    /// In place of the draft, which stays on the shelf if it is the user's own.
    void open(const Draft& draft);
    void keepIfOwn();
    /// Emits the signal if a machine can play the draft.
    void use(void (WorkshopPage::*signal)(const Variant*));
    void showShelf(bool shows);
    void followDraft();
    void followAnswer();

    /// Each gives the height that it needs.
    int placeSideBySide(QSize view, const AreaLayout& places);
    int placeStacked(QSize view, const AreaLayout& places);
    void placeAnswers(const QRect& room, const AreaLayout& places);
    int placeContent(QSize view, const AreaLayout& places);

    Workshop& m_workshop;
    const Playback& m_own;
    QScrollArea* m_scroll;
    QWidget* m_content;
    QWidget* m_bench;
    Headline* m_headline;
    GameEditors m_editors;
    QLineEdit* m_name;
    CensusCard* m_census;
    PillButton* m_winner;
    ExampleShelf* m_shelf;
    PillButton* m_play;
    /// The button to play then stays in view below the rest, with the number of boxes.
    bool m_scrolls = false;
    /// One for each editor, and then the shelf's.
    QList<QAction*> m_tabs;
    QAction* m_share = nullptr;
    /// The last draft of each family.
    QMap<const Family*, Draft> m_drafts;
};

} // namespace hexapawn
