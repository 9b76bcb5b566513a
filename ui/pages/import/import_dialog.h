#pragma once

#include "core/play/contents.h"
#include "core/written/import.h"
#include "ui/model/work/job.h"
#include "ui/pages/import/entry_board.h"
#include "ui/pages/import/entry_list.h"
#include "ui/pages/import/source_tabs.h"

#include <QDialog>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QPointer>
#include <QTimer>
#include <QWidget>

#include <variant>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace hexapawn {

/// Games to click, open, drop, paste or type, beside what becomes of each line. It is accepted only
/// when no mistake is left.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `target` is to learn the games: a brain or a class.
    ImportDialog(Contents target, QWidget* parent);

    /// Call whenever the target changes, so that the outcome always starts from what it is now.
    void setTarget(const Contents& target);

    /// Each gets a tab; one that cannot be read gets a message.
    void addFiles(const QStringList& paths);
    void addSources(const std::vector<Source>& sources);
    /// Of a class's group, for games that name none.
    void setGroupName(const QString& name);
    /// Shows that group's games, from the one with that number. In the target, the group must have
    /// none.
    void correct(const Group& group, int game);
    /// Once it is accepted.
    [[nodiscard]] const Import& outcome() const { return m_import.value(); }

    void accept() override;
    void reject() override;

signals:
    /// The texts hold several groups, and are to go to the class instead.
    void classWanted(const std::vector<hexapawn::Source>& sources);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] bool isForClass() const { return kindOf(m_target) == DocumentKind::Class; }
    [[nodiscard]] Setup setup() const;
    [[nodiscard]] GamesEditor& editor() const { return m_tabs->editor(); }
    [[nodiscard]] bool canLearn() const;
    [[nodiscard]] QString summary() const;

    void layOut();
    void connectBoard();
    void addEditor(const Source& source);
    void addGroup();
    /// Takes a game out of the text and onto the board.
    void putOnBoard(const Entry& entry);
    [[nodiscard]] bool canPutOnBoard(const Entry* entry) const;
    void forgetOutcome();
    /// Runs `act` as soon as the outcome is that of the present texts and target.
    void withOutcome(const std::function<void()>& act);
    void evaluate();
    void showOutcome();
    void showTab();
    void showButtons();
    void goToFirstMistake();
    void toggleCurrent();
    /// Those of the text on show.
    [[nodiscard]] std::vector<Entry> gamesWithGoneBeads() const;
    void leaveOutGoneBeads();

    Contents m_target;
    /// Not set while it is being worked out, or if the texts are beyond a limit.
    std::optional<Import> m_import;
    QString m_refusal;
    QTimer m_typingPause;
    Job m_reading{this};
    Job m_evaluation{this};
    std::function<void()> m_waitingAct;

    /// The text that the game on the board was taken from.
    QPointer<GamesEditor> m_lender;

    EntryBoard* m_board;
    QPushButton* m_open;
    QLineEdit* m_group;
    QPushButton* m_nextGroup;
    SourceTabs* m_tabs;
    QCheckBox* m_headings;
    EntryList* m_list;
    QPushButton* m_toggle;
    QPushButton* m_toBoard;
    QPushButton* m_goOn;
    QPushButton* m_toClass;
    QLabel* m_summary;
    QPushButton* m_learn;
};

} // namespace hexapawn
