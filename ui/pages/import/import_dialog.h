#pragma once

#include "core/written/import.h"
#include "ui/pages/import/entry_list.h"
#include "ui/pages/import/games_editor.h"

#include <QDialog>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QTimer>
#include <QWidget>

#include <variant>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTabWidget;

namespace hexapawn {

/// Games to open, drop, paste or type, beside what becomes of each line. It is accepted only when
/// no mistake is left.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// Who is to learn the games.
    using Learners = std::variant<SharedBrain, Classroom>;

    ImportDialog(Learners learners, QWidget* parent);

    /// Each gets a tab; one that cannot be read gets a message.
    void addFiles(const QStringList& paths);
    void addSources(const std::vector<Source>& sources);
    /// Of a class's group, for games that name none.
    void setGroupName(const QString& name);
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
    [[nodiscard]] bool isForClass() const { return std::holds_alternative<Classroom>(m_learners); }
    [[nodiscard]] Setup setup() const;
    [[nodiscard]] GamesEditor& editor(int tab) const;
    [[nodiscard]] GamesEditor& editor() const;
    [[nodiscard]] std::vector<Source> sources() const;
    [[nodiscard]] bool canLearn() const;
    [[nodiscard]] QString summary() const;

    void layOut();
    void addEditor(const Source& source);
    void forgetOutcome();
    /// Evaluates now, if the last keys have not been looked at yet.
    void catchUpWithTyping();
    void evaluate();
    void showTab();
    void showButtons();
    void goToFirstMistake();
    void toggleCurrent();
    /// Those of the text on show.
    [[nodiscard]] std::vector<Entry> gamesWithGoneBeads() const;
    void leaveOutGoneBeads();

    Learners m_learners;
    /// Not set if the texts are beyond a limit.
    std::optional<Import> m_import;
    QString m_refusal;
    QTimer m_typingPause;

    QPushButton* m_open;
    QLineEdit* m_group;
    QTabWidget* m_tabs;
    QCheckBox* m_headings;
    EntryList* m_list;
    QPushButton* m_toggle;
    QPushButton* m_goOn;
    QPushButton* m_toClass;
    QLabel* m_summary;
    QPushButton* m_learn;
};

} // namespace hexapawn
