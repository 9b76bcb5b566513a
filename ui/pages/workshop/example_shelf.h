#pragma once

#include "core/formats/draft.h"
#include "ui/look/views/game_editor.h"

namespace hexapawn {

using GameEditors = std::vector<std::pair<const Family*, GameEditor*>>;

/// The games to start from: the user's own, and then the examples.
class ExampleShelf : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        Draft draft;
        QString question;
    };

    ExampleShelf(const GameEditors& editors, QWidget* parent);

    /// The one that has the draft's rules.
    [[nodiscard]] const Entry* exampleLike(const Draft& draft) const;
    /// Whether it is neither an example nor one that comes with the program.
    [[nodiscard]] bool isOwn(const Draft& draft) const;
    void display(const QList<Draft>& own);
    /// Gives the height that it then has.
    int arrange(QSize view);

signals:
    void chosen(const hexapawn::Draft& draft);

private:
    void addCard(const Entry& entry);

    GameEditors m_editors;
    std::vector<Entry> m_examples;
    QList<QWidget*> m_cards;
};

} // namespace hexapawn
